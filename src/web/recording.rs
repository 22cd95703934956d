//! Reads recorded traffic, for the lab `my-service`.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::message::Message;
use crate::my_service::recording;

#[wasm_bindgen(typescript_custom_section)]
const ANSWERS: &str = "export type RecordingAnswers = Record<string, string>;";

/// The series, or the next question to put. Throws a `Message` that names what cannot be read.
#[wasm_bindgen(js_name = readRecording, unchecked_return_type = "RecordingResult")]
pub fn read_recording(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "RecordingAnswers")] answers: JsValue,
) -> Result<JsValue, Message> {
    // Answers that were damaged in storage are asked for again.
    let answers = serde_wasm_bindgen::from_value(answers).unwrap_or_default();
    Ok(to_js(&recording::read(text, &answers)?))
}
