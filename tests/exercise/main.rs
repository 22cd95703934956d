#![cfg(feature = "exercise")]

mod arguments;
mod blanks;
mod browser;
mod choices;
mod numbers;
mod progress;
mod suspend;
mod tabs;
mod transfer;

use goodput::exercise::marking::FieldMark;
use goodput::exercise::measure::{Dimension, Measure};
use goodput::exercise::notation::Notation;
use goodput::exercise::question::Key;
#[cfg(not(target_arch = "wasm32"))]
use std::prelude::v1::test;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// With the words of the real catalogue.
fn english() -> Notation {
    let catalogue = include_str!("../../www/strings/en/question.ftl");
    Notation::new(false, |list| {
        let start = format!("answer-words-{list} = ");
        catalogue.lines().find_map(|line| line.strip_prefix(&start)).expect("a list of words").to_owned()
    })
}

const SECONDS: Dimension = Dimension::Time { ms: 1e3 };
const HOURS: Dimension = Dimension::Time { ms: 3.6e6 };

fn measure(dimension: Dimension, words: &str) -> Measure {
    Measure { dimension, words: words.to_owned(), each: String::new() }
}

/// "right", the explanation or note of a wrong answer, or "unread: " and the cause.
fn outcome(key: &Key, given: &str, notation: &Notation) -> String {
    match key.mark(&[given], notation).map(|mut marking| marking.fields.remove(0)) {
        Ok(FieldMark { right: true, .. }) => "right".to_owned(),
        Ok(FieldMark { explanation: Some(explanation), .. }) => explanation,
        Ok(FieldMark { note, .. }) => note.expect("a wrong answer is explained").id.to_owned(),
        Err(cause) => format!("unread: {}", cause.id),
    }
}

#[track_caller]
fn assert_all(key: &Key, answers: &[&str], expected: &str) {
    for given in answers {
        assert_eq!(outcome(key, given, &english()), expected, "for {given:?}");
    }
}
