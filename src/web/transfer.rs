//! Export and import, for the progress page. They need a JSON parser, so they are in `tools`.

use wasm_bindgen::prelude::*;

use super::storage::Area;
use super::to_js;
use crate::exercise::merge::{self, RawStore};
use crate::exercise::progress_file::{MOST_BYTES, Stored};
use crate::exercise::store::Fault;
use crate::message::Message;

pub(super) struct Browser;

impl RawStore for Browser {
    fn all(&self) -> Result<Stored, Fault> {
        all_in(Area::Shared)
    }

    fn put(&mut self, key: &str, json: Option<&str>) -> Result<(), Fault> {
        Area::Shared.put(key, json)
    }
}

fn all_in(area: Area) -> Result<Stored, Fault> {
    let mut stored = Stored::new();
    for key in area.keys()? {
        stored.extend(area.get(&key)?.map(|json| (key, json)));
    }
    Ok(stored)
}

#[wasm_bindgen(js_name = exportProgress)]
pub fn export_progress(name: &str, at: f64) -> Result<String, Message> {
    let unsaved = all_in(Area::Tab).unwrap_or_default();
    let stored = match Browser.all() {
        Err(fault) if unsaved.is_empty() => return Err(merge::refusal(fault)),
        stored => stored.unwrap_or_default(),
    };
    Ok(merge::with_unsaved(&stored, &unsaved, name, at).write())
}

#[wasm_bindgen(js_name = mostProgressBytes)]
pub fn most_progress_bytes() -> usize {
    MOST_BYTES
}

#[wasm_bindgen(js_name = importProgress, unchecked_return_type = "Imported")]
pub fn import_progress(bytes: &[u8]) -> Result<JsValue, Message> {
    Ok(to_js(&merge::import(&mut Browser, bytes)?))
}
