use serde_json::{Value, json};

use crate::sample::{QUESTIONS, Sample, WORDS};

fn asking(unit: &str, dimension: &str) -> Sample {
    Sample::new().edit(WORDS, "[questions.count]", &format!("[questions.count]\nunit = \"{unit}\"")).edit(
        QUESTIONS,
        "expect = 200",
        &format!("expect = 200\n{dimension}"),
    )
}

fn key(sample: &Sample, id: &str) -> Value {
    let question: Value =
        serde_json::from_str(&sample.output(&format!("data/en/questions/{id}.json"))).unwrap();
    question["key"].clone()
}

fn measure(sample: &Sample) -> Value {
    key(sample, "count")["number"]["measure"].clone()
}

#[test]
fn without_a_dimension_the_unit_decides() {
    for (unit, dimension) in [
        ("", json!({ "kind": "count" })),
        ("server-hours", json!({ "kind": "count" })),
        ("min", json!({ "kind": "time", "ms": 60_000.0 })),
        ("inserts/s", json!({ "kind": "rate", "ms": 1000.0 })),
        ("rps", json!({ "kind": "rate", "ms": 1000.0 })),
        ("changes a day", json!({ "kind": "rate", "ms": 86_400_000.0 })),
        ("% of pages", json!({ "kind": "percent" })),
        ("dollars", json!({ "kind": "money" })),
    ] {
        assert_eq!(measure(&asking(unit, ""))["dimension"], dimension, "{unit}");
    }
}

#[test]
fn a_stated_dimension_must_fit_the_unit() {
    let hourly = measure(&asking("calls", "dimension = { per = 'h' }"));
    assert_eq!(hourly["dimension"], json!({ "kind": "rate", "ms": 3_600_000.0 }));
    for (unit, dimension, reason) in [
        ("calls a minute", "{ per = 's' }", "of another dimension"),
        ("ms", "'count'", "of another dimension"),
        ("calls", "'time'", "a time needs a `unit`"),
        ("calls", "{ per = 'fortnight' }", "`per` is ms"),
        ("calls", "{ out_of = 0 }", "above 0"),
        ("calls", "'speed'", "unknown variant"),
    ] {
        asking(unit, &format!("dimension = {dimension}")).fails_at(QUESTIONS, "dimension", reason);
    }
}

#[test]
fn an_answer_may_repeat_what_is_asked_but_not_what_would_change_it() {
    let sample = asking("rows", "")
        .edit(WORDS, "How many pass?", "How many are not lost per shard, in half an hour?")
        .edit(WORDS, "[questions.count]", "[questions.count]\nalso = 'at most'");
    assert_eq!(measure(&sample)["words"], "rows How many lost most");
    assert_eq!(measure(&sample)["each"], "shard");
}

#[test]
fn operands_are_not_rearranged_where_they_may_be_strings() {
    let is_arithmetic =
        |sample: &Sample| key(sample, "cap")["blanks"][1]["surroundings"]["arithmetic"].clone();
    let sum = || Sample::new().edit(QUESTIONS, r#"["tokens"]"#, r#"["tokens + more"]"#);
    assert_eq!(is_arithmetic(&sum()), true);
    assert_eq!(is_arithmetic(&sum().edit(QUESTIONS, "tokens = 8", "tokens = '8'")), false);
}
