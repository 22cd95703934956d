//! `localStorage`, as text under our prefix.

use wasm_bindgen::JsCast;
use web_sys::Storage;

use crate::exercise::progress::Fault;

const PREFIX: &str = "goodput.progress/";

/// In an LMS, the page that launches the course lends it a store of one learner's own.
fn storage() -> Result<Storage, Fault> {
    let window = web_sys::window().ok_or(Fault::Denied)?;
    match js_sys::Reflect::get(&window, &"goodputStorage".into()) {
        Ok(lent) if !lent.is_undefined() => Ok(lent.unchecked_into()),
        _ => window.local_storage().ok().flatten().ok_or(Fault::Denied),
    }
}

pub fn keys() -> Result<Vec<String>, Fault> {
    let storage = storage()?;
    let mut keys = Vec::new();
    for index in 0..storage.length().map_err(|_| Fault::Denied)? {
        let key = storage.key(index).map_err(|_| Fault::Denied)?.unwrap_or_default();
        if let Some(ours) = key.strip_prefix(PREFIX) {
            keys.push(ours.to_owned());
        }
    }
    Ok(keys)
}

pub fn get(key: &str) -> Result<Option<String>, Fault> {
    storage()?.get_item(&(PREFIX.to_owned() + key)).map_err(|_| Fault::Denied)
}

/// `None` removes the entry.
pub fn put(key: &str, json: Option<&str>) -> Result<(), Fault> {
    let key = PREFIX.to_owned() + key;
    match json {
        Some(json) => storage()?.set_item(&key, json).map_err(|_| Fault::Full),
        None => storage()?.remove_item(&key).map_err(|_| Fault::Denied),
    }
}
