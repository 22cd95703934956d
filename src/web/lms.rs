//! Between the store and an LMS, for the page that launches a SCORM package.

use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

use super::transfer::Browser;
use super::{from_js, to_js};
use crate::exercise::entry::Entry;
use crate::exercise::lms_grade::LmsGrade;
use crate::exercise::merge::{self, RawStore};
use crate::exercise::progress::Progress;
use crate::exercise::progress_file::ProgressFile;
use crate::exercise::standing::Standing;
use crate::exercise::suspend::{self, Suspended};
use crate::message::Message;

fn held() -> Result<BTreeMap<String, Entry>, Message> {
    Ok(ProgressFile::of(&Browser.all().map_err(merge::refusal)?, "", 0.0).entries)
}

#[wasm_bindgen(js_name = suspendedAttempt)]
pub fn suspended_attempt(data: &str) -> Result<Option<String>, Message> {
    Ok(Suspended::read(data)?.map(|suspended| suspended.attempt))
}

/// Merges what the LMS kept into the store.
#[wasm_bindgen(js_name = resumeProgress)]
pub fn resume_progress(data: &str) -> Result<(), Message> {
    let Some(suspended) = Suspended::read(data)? else { return Ok(()) };
    merge::merge(&mut Browser, suspended.news(&held()?)).map(drop).map_err(merge::refusal)
}

#[wasm_bindgen(js_name = suspendProgress)]
pub fn suspend_progress(
    #[wasm_bindgen(unchecked_param_type = "string[][]")] assignment: JsValue,
    attempt: &str,
    now: f64,
) -> Result<String, Message> {
    Ok(suspend::write(&held()?, &from_js(assignment), attempt, now))
}

#[wasm_bindgen(js_name = standingIn, unchecked_return_type = "Standing")]
pub fn standing_in(
    #[wasm_bindgen(unchecked_param_type = "string[][]")] assignment: JsValue,
) -> Result<JsValue, Message> {
    Ok(to_js(&Standing::of(&Progress::open(held()?), &from_js(assignment))))
}

#[wasm_bindgen(js_name = storedPlace)]
pub fn stored_place() -> Result<Option<String>, Message> {
    Ok(Progress::open(held()?).place())
}

#[wasm_bindgen(js_name = lmsGrade, unchecked_return_type = "LmsGrade")]
pub fn lms_grade(scores: &[f64], held_status: &str, pass_mark: Option<f64>) -> JsValue {
    to_js(&LmsGrade::of(scores, held_status, pass_mark))
}
