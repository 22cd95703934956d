use std::collections::BTreeMap;

use goodput::exercise::question::{Choice, Key};
use goodput::exercise::shuffle::shuffle;

use crate::{assert_all, test};

#[test]
fn each_wrong_option_gets_its_own_explanation() {
    let option = |id: &str, right| Choice {
        id: id.to_owned(),
        text: String::new(),
        right,
        explanation: format!("about {id}"),
    };
    let key =
        Key::Choice { options: vec![option("bucket", true), option("window", false), option("log", false)] };
    assert_all(&key, &["bucket"], "right");
    assert_all(&key, &["window"], "about window");
    assert_all(&key, &["log"], "about log");
    assert_all(&key, &["", "removed"], "unread: answer-no-choice");
}

#[test]
fn the_order_shown_does_not_depend_on_the_order_written() {
    let shown =
        |ids: [&'static str; 4]| shuffle("limiter", &ids).into_iter().map(|at| ids[at]).collect::<Vec<_>>();
    assert_eq!(shown(["a", "b", "c", "d"]), shown(["d", "b", "a", "c"]));
}

#[test]
fn every_order_is_about_as_likely() {
    let mut counts = BTreeMap::new();
    for question in 0..9600 {
        *counts.entry(shuffle(&format!("question-{question}"), &["a", "b", "c", "d"])).or_insert(0) += 1;
    }
    // 4! orders, each expected 400 times with a standard deviation of 20.
    assert_eq!(counts.len(), 24);
    assert!(counts.values().all(|count| (320..=480).contains(count)), "{counts:?}");
}
