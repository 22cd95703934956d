//! Advice on a service, for the Worker that works it out.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::message::Message;
use crate::my_service::{Objection, ServiceEntries};

#[wasm_bindgen]
pub struct Adviser(ServiceEntries);

#[wasm_bindgen]
impl Adviser {
    /// Throws an `Objection`.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "ServiceEntries")] entries: JsValue) -> Result<Self, JsValue> {
        let unreadable = |_| Objection { fields: Vec::new(), message: Message::new("advice-unreadable") };
        let entries = serde_wasm_bindgen::from_value(entries).map_err(unreadable);
        entries.map(Self).map_err(|objection| to_js(&objection))
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.usual
    }

    /// Does a slice of the work, and returns the advice if that finishes it.
    #[wasm_bindgen(unchecked_return_type = "Advice | undefined")]
    pub fn advance(&mut self) -> JsValue {
        JsValue::UNDEFINED
    }
}
