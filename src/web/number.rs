//! The one reader of typed numbers: an argument's threshold, the sandbox's form and My service.

use wasm_bindgen::prelude::*;

use super::marking::{damaged, notation, read_measure};
use crate::exercise::quantity::read_typed;
use crate::message::Message;

/// Throws a `Message` for text that cannot be read. The last two arguments are as for `markAnswer`.
#[wasm_bindgen(js_name = readNumber)]
pub fn read_number(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Measure")] measure: &JsValue,
    decimal_comma: bool,
    #[wasm_bindgen(unchecked_param_type = "(list: string) => string")] words: &js_sys::Function,
) -> Result<f64, Message> {
    let measure = read_measure(measure).ok_or_else(damaged)?;
    read_typed(text, &measure, &notation(decimal_comma, words))
}
