//! Marking for an argument.

use wasm_bindgen::prelude::*;

use super::marking::{damaged, list, notation, read_choice, read_measure, texts};
use super::to_js;
use crate::exercise::argument::{Threshold, mark_picks, read_threshold};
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

/// Throws a `Message` for text that cannot be read. The last two arguments are as for `markAnswer`.
#[wasm_bindgen(js_name = argumentReadThreshold)]
pub fn argument_read_threshold(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Measure")] measure: &JsValue,
    decimal_comma: bool,
    #[wasm_bindgen(unchecked_param_type = "(list: string) => string")] words: &js_sys::Function,
) -> Result<f64, Message> {
    let measure = read_measure(measure).ok_or_else(damaged)?;
    read_threshold(text, &measure, &notation(decimal_comma, words))
}

#[wasm_bindgen(js_name = argumentMarkThreshold, unchecked_return_type = "FieldMark")]
pub fn argument_mark_threshold(value: f64, today: f64, crossing: f64, tolerance: f64) -> JsValue {
    to_js(&Threshold { today, crossing, tolerance }.mark(value))
}
