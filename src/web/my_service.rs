//! Advice on a service, for the Worker that works it out.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::message::Message;
use crate::my_service::{Analysis, Objection};

/// About 30 ms of simulation: soon enough to notice a cancellation.
const SLICE: u64 = 250_000;

fn objection(message: Message) -> JsValue {
    to_js(&Objection { fields: Vec::new(), message })
}

#[wasm_bindgen]
pub struct Adviser(Analysis);

#[wasm_bindgen]
impl Adviser {
    /// Throws an `Objection`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "ServiceEntries")] entries: JsValue,
    ) -> Result<Self, JsValue> {
        let entries = serde_wasm_bindgen::from_value(entries)
            .map_err(|_| objection(Message::new("advice-unreadable")))?;
        Analysis::new(entries).map(Self).map_err(|objection| to_js(&objection))
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Does a slice of the work, and returns the advice if that finishes it. Throws an `Objection`.
    #[wasm_bindgen(unchecked_return_type = "Advice | undefined")]
    pub fn advance(&mut self) -> Result<JsValue, JsValue> {
        self.0.advance(SLICE).map(|advice| to_js(&advice)).map_err(objection)
    }
}
