//! Marking for an argument.

use wasm_bindgen::prelude::*;

use super::marking::{damaged, list, read_choice, texts};
use super::to_js;
use crate::exercise::argument::{Threshold, mark_picks};
use crate::message::Message;

/// Throws a `Message` if too few or too many are picked.
#[wasm_bindgen(js_name = argumentMarkPicks, unchecked_return_type = "Marking")]
pub fn argument_mark_picks(
    #[wasm_bindgen(unchecked_param_type = "Choice[]")] offered: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string[]")] picked: &JsValue,
) -> Result<JsValue, Message> {
    let (offered, picked) = list(offered, read_choice).zip(texts(picked)).ok_or_else(damaged)?;
    Ok(to_js(&mark_picks(&offered, &picked)?))
}

#[wasm_bindgen(js_name = argumentMarkThreshold, unchecked_return_type = "FieldMark")]
pub fn argument_mark_threshold(value: f64, today: f64, crossing: f64, tolerance: f64) -> JsValue {
    to_js(&Threshold { today, crossing, tolerance }.mark(value))
}
