//! The sandbox, for the Worker that works out its runs.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::clock::{Instant, Span};
use crate::sandbox::{Comparison, Pairing};
use crate::sim::Limits;

/// About 25 ms of simulation: soon enough to notice a newer job.
const SLICE: u64 = 250_000;

#[wasm_bindgen]
pub struct Comparer {
    pairing: Pairing,
    comparison: Option<Comparison>,
}

#[wasm_bindgen]
impl Comparer {
    /// Throws what is wrong with each text, unless both can be run.
    #[wasm_bindgen(constructor)]
    pub fn new(a: &str, b: &str) -> Result<Self, JsValue> {
        let pairing = Pairing::new([a, b], Limits::default()).map_err(|faults| to_js(&faults))?;
        Ok(Self { pairing, comparison: None })
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.pairing.progress()
    }

    /// Does a slice of the work, and returns the result if that finishes it.
    #[wasm_bindgen(unchecked_return_type = "Compared | undefined")]
    pub fn advance(&mut self) -> JsValue {
        self.comparison = self.pairing.advance(SLICE);
        to_js(&self.comparison.as_ref().map(Comparison::shown))
    }

    #[wasm_bindgen(unchecked_return_type = "RequestStory | undefined")]
    pub fn story(&self, side: usize, request: Option<u32>, seconds: f64) -> JsValue {
        let now = Instant::EPOCH + Span::from_secs_f64(seconds);
        to_js(&self.comparison.as_ref().and_then(|comparison| comparison.story(side, request, now)))
    }
}
