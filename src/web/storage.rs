//! The browser's storage, as text under our prefix.

use wasm_bindgen::JsCast;
use web_sys::Storage;

use crate::exercise::store::Fault;

#[derive(Clone, Copy)]
pub enum Area {
    /// `localStorage`, which every tab sees.
    Shared,
    /// `sessionStorage`, for what a tab could not save.
    Tab,
}

impl Area {
    pub fn keys(self) -> Result<Vec<String>, Fault> {
        let storage = self.storage()?;
        let mut keys = Vec::new();
        for index in 0..storage.length().map_err(|_| Fault::Denied)? {
            let key = storage.key(index).map_err(|_| Fault::Denied)?.unwrap_or_default();
            if let Some(ours) = key.strip_prefix(self.prefix()) {
                keys.push(ours.to_owned());
            }
        }
        Ok(keys)
    }

    pub fn get(self, key: &str) -> Result<Option<String>, Fault> {
        self.storage()?.get_item(&(self.prefix().to_owned() + key)).map_err(|_| Fault::Denied)
    }

    /// `None` removes the entry.
    pub fn put(self, key: &str, json: Option<&str>) -> Result<(), Fault> {
        let key = self.prefix().to_owned() + key;
        match json {
            Some(json) => self.storage()?.set_item(&key, json).map_err(|_| Fault::Full),
            None => self.storage()?.remove_item(&key).map_err(|_| Fault::Denied),
        }
    }

    fn prefix(self) -> &'static str {
        match self {
            Self::Shared => "goodput.progress/",
            Self::Tab => "goodput.unsaved/",
        }
    }

    /// In an LMS, the page that launches the course lends it a store of one learner's own, and no other may be used.
    fn storage(self) -> Result<Storage, Fault> {
        let window = web_sys::window().ok_or(Fault::Denied)?;
        let lent =
            js_sys::Reflect::get(&window, &"goodputStorage".into()).ok().filter(|it| !it.is_undefined());
        let storage = match (self, lent) {
            (Self::Shared, Some(lent)) => Some(lent.unchecked_into()),
            (Self::Shared, None) => window.local_storage().ok().flatten(),
            (Self::Tab, Some(_)) => None,
            (Self::Tab, None) => window.session_storage().ok().flatten(),
        };
        storage.ok_or(Fault::Denied)
    }
}
