//! Runs a scenario from its text, for the command line and for pages.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::message::Message;
use crate::sim::Limits;
use crate::sim::text::{self, Run};

#[wasm_bindgen]
pub struct Simulator(Run);

#[wasm_bindgen]
impl Simulator {
    /// Throws a `Message` that names what is wrong with the scenario.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, Message> {
        Ok(Self(Run::new(text::parse(text)?, Limits::default())))
    }

    /// A longer text is refused, so there is no need to read further than just past this.
    #[wasm_bindgen(getter, js_name = maxBytes)]
    pub fn max_bytes() -> usize {
        text::MAX_BYTES
    }

    /// Does about `steps` of work, and returns whether the run is over. Throws a `Message` at a limit.
    pub fn advance(&mut self, steps: f64) -> Result<bool, Message> {
        self.0.advance(steps as u64)
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Of the run so far. A missing figure is `null`, so that it survives as JSON.
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        self.0.summary().serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
    }
}
