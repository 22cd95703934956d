//! Marking for `<goodput-question>`.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::exercise::measure::{Dimension, Measure};
use crate::exercise::notation::Notation;
use crate::exercise::question::{Blank, Choice, Key, Mistake, NumberKey, Slip, Surroundings};
use crate::exercise::shuffle::shuffle;
use crate::message::Message;

/// Throws a `Message` for an answer that cannot be read, which is not an attempt.
/// `words` gives the language's words for the name of a list, such as `min` or `million`.
#[wasm_bindgen(js_name = markAnswer, unchecked_return_type = "Marking")]
pub fn mark_answer(
    #[wasm_bindgen(unchecked_param_type = "Key")] key: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string[]")] given: &JsValue,
    decimal_comma: bool,
    #[wasm_bindgen(unchecked_param_type = "(list: string) => string")] words: &js_sys::Function,
) -> Result<JsValue, Message> {
    let (key, given) = read_key(key).zip(texts(given)).ok_or_else(damaged)?;
    Ok(to_js(&key.mark(&given, &notation(decimal_comma, words))?))
}

pub(super) fn notation(decimal_comma: bool, words: &js_sys::Function) -> Notation {
    let words = |list: &str| words.call1(&JsValue::NULL, &list.into()).ok()?.as_string();
    Notation::new(decimal_comma, |list| words(list).unwrap_or_default())
}

/// The indexes of a question's options, in the order in which to show them.
#[wasm_bindgen(js_name = optionOrder)]
pub fn option_order(
    question: &str,
    #[wasm_bindgen(unchecked_param_type = "string[]")] options: &JsValue,
) -> Result<Vec<usize>, Message> {
    Ok(shuffle(question, &texts(options).ok_or_else(damaged)?))
}

pub(super) fn damaged() -> Message {
    Message::new("question-damaged")
}

// Read field by field: a derived `Deserialize` and its error messages add 40 kB, past a page's budget.
fn read_key(key: &JsValue) -> Option<Key> {
    Some(match text(key, "kind")?.as_str() {
        "choice" => Key::Choice { options: list(&field(key, "options"), read_choice)? },
        "blank" => Key::Blank { blanks: list(&field(key, "blanks"), read_blank)? },
        // They differ only in how they are shown.
        "predict" | "estimate" => Key::Predict { number: read_number(&field(key, "number"))? },
        _ => return None,
    })
}

pub(super) fn read_choice(option: &JsValue) -> Option<Choice> {
    Some(Choice {
        right: field(option, "right").as_bool()?,
        id: text(option, "id")?,
        text: text(option, "text")?,
        explanation: text(option, "explanation")?,
    })
}

fn read_blank(blank: &JsValue) -> Option<Blank> {
    let read_mistake = |mistake: &JsValue| {
        Some(Mistake {
            answers: texts(&field(mistake, "answers"))?,
            explanation: text(mistake, "explanation")?,
        })
    };
    Some(Blank {
        case_sensitive: field(blank, "caseSensitive").as_bool()?,
        accept: texts(&field(blank, "accept"))?,
        mistakes: list(&field(blank, "mistakes"), read_mistake)?,
        surroundings: read_surroundings(&field(blank, "surroundings"))?,
    })
}

fn read_surroundings(surroundings: &JsValue) -> Option<Surroundings> {
    Some(Surroundings {
        arithmetic: field(surroundings, "arithmetic").as_bool()?,
        before: text(surroundings, "before")?,
        after: text(surroundings, "after")?,
        words: text(surroundings, "words")?,
    })
}

pub(super) fn read_measure(measure: &JsValue) -> Option<Measure> {
    let dimension = field(measure, "dimension");
    let size = |name| field(&dimension, name).as_f64();
    let dimension = match text(&dimension, "kind")?.as_str() {
        "count" => Dimension::Count,
        "share" => Dimension::Share { whole: size("whole")? },
        "percent" => Dimension::Percent,
        "money" => Dimension::Money,
        "time" => Dimension::Time { ms: size("ms")? },
        "rate" => Dimension::Rate { ms: size("ms")? },
        _ => return None,
    };
    Some(Measure { dimension, words: text(measure, "words")?, each: text(measure, "each")? })
}

fn read_number(number: &JsValue) -> Option<NumberKey> {
    let read_slip = |slip: &JsValue| {
        Some(Slip { value: field(slip, "value").as_f64()?, explanation: text(slip, "explanation")? })
    };
    Some(NumberKey {
        value: field(number, "value").as_f64()?,
        tolerance: field(number, "tolerance").as_f64()?,
        unit: text(number, "unit")?,
        measure: read_measure(&field(number, "measure"))?,
        slips: list(&field(number, "slips"), read_slip)?,
    })
}

/// `undefined` if there is no such field, or no object.
pub(super) fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn text(object: &JsValue, name: &str) -> Option<String> {
    field(object, name).as_string()
}

pub(super) fn texts(array: &JsValue) -> Option<Vec<String>> {
    list(array, JsValue::as_string)
}

pub(super) fn list<T>(array: &JsValue, read: fn(&JsValue) -> Option<T>) -> Option<Vec<T>> {
    let mut items = Vec::new();
    for item in array.dyn_ref::<Array>()?.iter() {
        items.push(read(&item)?);
    }
    Some(items)
}
