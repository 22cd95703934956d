use goodput::exercise::measure::{Dimension, Measure};
use goodput::exercise::question::{Blank, Choice, Key, Mistake, NumberKey, Slip, Surroundings};
use goodput::web::marking::{mark_answer, option_order};
use js_sys::{Function, JSON};
use serde_json::{Value, json};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

/// Through JSON, as a key reaches a page.
fn fetched(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

fn mark(key: &Value, given: &str, decimal_comma: bool) -> Result<Value, &'static str> {
    let words = Function::new_with_args("list", "return list === 'min' ? 'minutos' : ''");
    let marking = mark_answer(&fetched(key), &fetched(&json!([given])), decimal_comma, &words)
        .map_err(|cause| cause.id)?;
    Ok(serde_json::from_str(&String::from(JSON::stringify(&marking).unwrap())).unwrap())
}

fn explained(right: bool, explanation: &str) -> Result<Value, &'static str> {
    Ok(json!({ "right": right, "fields": [{ "right": right, "explanation": explanation }] }))
}

#[wasm_bindgen_test]
fn marks_a_choice_as_the_builder_writes_it() {
    let option = |id: &str, right| Choice {
        id: id.into(),
        text: String::new(),
        right,
        explanation: format!("<p>{id}</p>"),
    };
    let key = json!(Key::Choice { options: vec![option("a", true), option("b", false)] });
    assert_eq!(mark(&key, "a", false), explained(true, "<p>a</p>"));
    assert_eq!(mark(&key, "b", false), explained(false, "<p>b</p>"));
}

#[wasm_bindgen_test]
fn marks_a_blank_as_the_builder_writes_it() {
    let mistakes = vec![Mistake { answers: vec!["max".into()], explanation: "a floor".into() }];
    let surroundings = Surroundings { before: "Math.".into(), ..Surroundings::default() };
    let key = json!(Key::Blank {
        blanks: vec![Blank { accept: vec!["min".into()], case_sensitive: true, mistakes, surroundings }]
    });
    assert_eq!(mark(&key, "Math.min()", false).unwrap()["right"], true);
    assert_eq!(mark(&key, "max", false), explained(false, "a floor"));
    assert_eq!(mark(&key, "Min", false).unwrap()["fields"][0]["note"]["id"], "answer-wrong-case");
}

#[wasm_bindgen_test]
fn reads_a_number_with_the_separators_and_words_of_the_page() {
    let slips = vec![Slip { value: 1.0, explanation: "one hour".into() }];
    let measure = Measure { dimension: Dimension::Time { ms: 3.6e6 }, ..Measure::default() };
    let number = NumberKey { value: 5.0, unit: "h".into(), measure, tolerance: 0.1, slips };
    let key = json!(Key::Predict { number });
    assert_eq!(mark(&key, "18.000 s", true).unwrap()["right"], true);
    assert_eq!(mark(&key, "18.000 s", false).unwrap()["right"], false);
    assert_eq!(mark(&key, "63 minutos", true), explained(false, "one hour"));
    assert_eq!(mark(&key, "300 m", true), Err("answer-ambiguous-m"));
}

#[wasm_bindgen_test]
fn a_damaged_key_is_a_message() {
    for key in
        [json!(null), json!(7), json!({ "kind": "essay" }), json!({ "kind": "choice", "options": [{}] })]
    {
        assert_eq!(mark(&key, "a", false), Err("question-damaged"));
    }
}

#[wasm_bindgen_test]
fn orders_every_option_once() {
    let mut order = option_order("limiter", &fetched(&json!(["a", "b", "c", "d"]))).unwrap();
    order.sort_unstable();
    assert_eq!(order, [0, 1, 2, 3]);
}
