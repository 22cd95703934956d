//! The sandbox, for the Worker that works out its runs.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::clock::{Instant, Span};
use crate::sandbox::{Comparison, Job};
use crate::sim::Limits;

/// About 25 ms of simulation: soon enough to notice a newer job.
const SLICE: u64 = 250_000;

#[wasm_bindgen]
#[derive(Default)]
pub struct SandboxBench {
    job: Option<Job>,
    /// The last that was finished.
    comparison: Option<Comparison>,
}

#[wasm_bindgen]
impl SandboxBench {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Drops the job under way. Returns what is wrong with each text, unless both can be run.
    #[wasm_bindgen(unchecked_return_type = "(Message | undefined)[] | undefined")]
    pub fn start(&mut self, a: &str, b: &str) -> JsValue {
        self.cancel();
        to_js(&Job::new([a, b], Limits::default()).map(|job| self.job = Some(job)).err())
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// From 0 to 1, while there is a job.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> Option<f64> {
        self.job.as_ref().map(Job::progress)
    }

    /// Does a slice of the job, and returns the result if that finishes it.
    #[wasm_bindgen(unchecked_return_type = "Compared | undefined")]
    pub fn advance(&mut self) -> JsValue {
        let Some(comparison) = self.job.as_mut().and_then(|job| job.advance(SLICE)) else {
            return JsValue::UNDEFINED;
        };
        self.cancel();
        to_js(&self.comparison.insert(comparison).shown())
    }

    #[wasm_bindgen(unchecked_return_type = "RequestStory | undefined")]
    pub fn story(&self, side: usize, request: Option<u32>, seconds: f64) -> JsValue {
        let now = Instant::EPOCH + Span::from_secs_f64(seconds);
        to_js(&self.comparison.as_ref().and_then(|comparison| comparison.story(side, request, now)))
    }
}
