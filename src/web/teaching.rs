//! What an instructor is told of a class.

use wasm_bindgen::prelude::*;

use super::{from_js, to_js};
use crate::challenge::class;
use crate::exercise::gradebook;
use crate::message::Message;

#[wasm_bindgen]
#[derive(Default)]
pub struct Class(class::Class);

#[wasm_bindgen]
impl Class {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, #[wasm_bindgen(unchecked_param_type = "Report")] report: JsValue) {
        self.0.add(from_js(report));
    }

    #[wasm_bindgen(unchecked_return_type = "ClassSummary")]
    pub fn summary(&self) -> JsValue {
        to_js(&self.0.summary())
    }
}

#[wasm_bindgen]
pub struct Gradebook(gradebook::Gradebook);

#[wasm_bindgen]
impl Gradebook {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string[][]")] assignment: JsValue) -> Self {
        Self(gradebook::Gradebook::new(from_js(assignment)))
    }

    #[wasm_bindgen(unchecked_return_type = "Learner")]
    pub fn add(&mut self, file: &[u8]) -> Result<JsValue, Message> {
        Ok(to_js(&self.0.add(file)?))
    }

    #[wasm_bindgen(js_name = mostMissed, unchecked_return_type = "Difficulty[]")]
    pub fn most_missed(&self) -> JsValue {
        to_js(&self.0.most_missed())
    }
}
