//! Export and import, for the progress page. They need a JSON parser, so they are in `tools`.

use wasm_bindgen::prelude::*;

use super::{storage, to_js};
use crate::exercise::merge::{self, RawStore};
use crate::exercise::progress::Fault;
use crate::exercise::progress_file::{MOST_BYTES, ProgressFile, Stored};
use crate::message::Message;

pub(super) struct Browser;

impl RawStore for Browser {
    fn all(&self) -> Result<Stored, Fault> {
        let mut stored = Stored::new();
        for key in storage::keys()? {
            stored.extend(storage::get(&key)?.map(|json| (key, json)));
        }
        Ok(stored)
    }

    fn put(&mut self, key: &str, json: Option<&str>) -> Result<(), Fault> {
        storage::put(key, json)
    }
}

#[wasm_bindgen(js_name = exportProgress)]
pub fn export_progress(name: &str, at: f64) -> Result<String, Message> {
    Ok(ProgressFile::of(&Browser.all().map_err(merge::refusal)?, name, at).write())
}

#[wasm_bindgen(js_name = mostProgressBytes)]
pub fn most_progress_bytes() -> usize {
    MOST_BYTES
}

#[wasm_bindgen(js_name = importProgress, unchecked_return_type = "Imported")]
pub fn import_progress(bytes: &[u8]) -> Result<JsValue, Message> {
    Ok(to_js(&merge::import(&mut Browser, bytes)?))
}

#[wasm_bindgen(js_name = restoreDraft)]
pub fn restore_draft(id: &str, text: &str, at: f64) -> Result<(), Message> {
    merge::restore_draft(&mut Browser, id, text, at)
}
