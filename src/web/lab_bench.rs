//! Labs, for the Worker that works out their runs.
//!
//! Each lab has an export of its own, which nothing else calls, so that the build can cut out of a page's
//! Wasm the labs that it does not show.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::lab::instant;
use super::to_js;
use crate::lab::{Bench, Halt, Lab, Outcome, Run, labs};
use crate::message::Message;

/// About 25 ms of simulation: soon enough to notice that a slider has moved on.
const SLICE: u64 = 250_000;

#[wasm_bindgen]
#[derive(Default)]
pub struct LabBench {
    bench: Bench,
    link: String,
}

#[wasm_bindgen]
impl LabBench {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(getter, js_name = hasStories)]
    pub fn has_stories(&self) -> bool {
        self.bench.has_stories()
    }

    #[wasm_bindgen(unchecked_return_type = "RequestStory | undefined")]
    pub fn story(&self, request: Option<u32>, seconds: f64) -> JsValue {
        to_js(&self.bench.story(request, instant(seconds)))
    }
}

impl LabBench {
    #[inline(never)]
    fn begin_slice(&mut self, lab: &'static Lab, link: &str) -> Result<Run, Message> {
        if self.link != link {
            link.clone_into(&mut self.link);
            self.bench.begin_job();
        }
        self.bench.begin_slice(SLICE);
        Run::with_settings(lab, link)
    }

    fn end_slice<P: Serialize>(&mut self, played: Result<Outcome<P>, Halt>) -> Result<JsValue, Message> {
        match played {
            Ok(outcome) => {
                self.bench.finish_job();
                Ok(to_js(&outcome))
            }
            Err(Halt::Paused) => Ok(JsValue::UNDEFINED),
            Err(Halt::Failed(message)) => Err(message),
        }
    }
}

macro_rules! exports {
    ($($module:ident => $export:ident,)*) => {$(
        /// Does one slice of the work. Call it again for as long as it returns nothing.
        #[wasm_bindgen(unchecked_return_type = "Outcome<unknown> | undefined")]
        pub fn $export(bench: &mut LabBench, link: &str) -> Result<JsValue, Message> {
            let run = bench.begin_slice(&labs::$module::LAB, link)?;
            let played = labs::$module::play(&run, &mut bench.bench);
            bench.end_slice(played)
        }
    )*};
}
labs::with_labs!(exports);
