use goodput::course::Site;
use serde_json::{Value, json};

use crate::sample::{QUESTIONS, Sample, WORDS};

fn programs(sample: &Sample) -> Vec<Value> {
    serde_json::from_str(&sample.read_by(Site::programs).unwrap().0["programs.json"]).unwrap()
}

#[test]
fn a_blank_is_run_with_each_known_answer() {
    let sample = Sample::new().edit(QUESTIONS, r#"["min"]"#, r#"["min", "Math.min"]"#);
    let tried: Vec<_> = programs(&sample).iter().map(|it| json!([it["code"], it["expected"]])).collect();
    let with = |name, kind| json!([format!("tokens = Math.{name}(144000, tokens / 2); // a < b"), { "kind": kind, "text": "4" }]);
    assert_eq!(tried, [with("min", "text"), with("min", "text"), with("max", "other-than")]);
}

#[test]
fn a_prediction_is_run_in_every_variant() {
    let code = "code = 'const limit = {{ limit }};'\ncheck = 'console.log(2 * limit);'\nexpect = 200";
    let programs = programs(&Sample::new().edit(QUESTIONS, "expect = 200", code));
    for limit in [100.0, 20.0, 40.0, 50.0] {
        let program = programs.iter().find(|it| it["code"] == format!("const limit = {limit};")).unwrap();
        assert_eq!(program["expected"]["value"], 2.0 * limit);
    }
}

#[test]
fn numbers_must_vary_and_code_must_run() {
    let edit = |old, new| Sample::new().edit(QUESTIONS, old, new);
    let error = edit("vary.", "#").build().unwrap_err().to_string();
    assert!(error.contains("missing field `vary`"), "{error}");
    edit("prints", "#").fails_at(QUESTIONS, "[cap]", "missing field `prints`");
    edit("check", "#").fails_at(QUESTIONS, "setup", "need a `check`");
    let unchecked = edit("check", "#").edit(QUESTIONS, "setup", "#").edit(QUESTIONS, "prints", "#");
    unchecked.fails_at(QUESTIONS, "[cap]", "missing field `check`");
}

#[test]
fn the_right_option_may_not_tend_to_be_the_longest_in_any_language() {
    assert!(Sample::new().edit(WORDS, "A bucket", "A **b&cket**").build().is_ok(), "markup has no length");
    let longer =
        Sample::new().copy("/en", "/pt-BR").edit("course/01-edges/pt-BR.toml", "A bucket", "Um balde!");
    let error = longer.build().unwrap_err().to_string();
    assert!(error.contains("pt-BR.toml") && error.contains("longest in 1 of 1 choices"), "{error}");
}
