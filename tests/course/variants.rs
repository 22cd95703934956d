use serde_json::Value;

use crate::sample::{QUESTIONS, Sample, TEXT, WORDS};

const DRAIN: &str = r#"
[drain]
kind = "estimate"
numbers = { arriving = 1000, serving = 1200, backlog = "arriving * 3600" }
key = "backlog / (serving - arriving) / 3600"
expect = 5
tolerance = 0.1
wrong = { no-arrivals = "backlog / serving / 3600" }
vary = { arriving = [50, 500, 800, 1000, 1300], serving = { from = 1100, to = 2000, step = 100 } }
require = ["serving > arriving"]
code = "const hours = {{ arriving }} / ({{ serving }} - {{ arriving }});"
check = "console.log(hours);"
"#;

const DRAIN_WORDS: &str = r#"
[questions.drain]
prompt = "Drain `{{ arriving }}` `{{ serving }}` `{{ backlog }}`"
unit = "h"
explanation = "Subtract."
wrong.no-arrivals = "Arrivals go on."
"#;

fn sample() -> Sample {
    let mut sample = Sample::new();
    for (file, more) in [(QUESTIONS, DRAIN), (WORDS, DRAIN_WORDS), (TEXT, "\n::question drain\n")] {
        *sample.0.get_mut(file).unwrap() += more;
    }
    sample
}

fn json(sample: &Sample, path: &str) -> Value {
    serde_json::from_str(&sample.output(&format!("data/en/{path}.json"))).unwrap()
}

fn variants(sample: &Sample, id: &str) -> Vec<Value> {
    json(sample, &format!("variants/{id}")).as_array().unwrap().clone()
}

/// Those that the prompt shows as code.
fn numbers(question: &Value) -> Vec<f64> {
    question["prompt"]
        .as_str()
        .unwrap()
        .split("code>")
        .filter_map(|part| part.strip_suffix("</")?.parse().ok())
        .collect()
}

fn key(question: &Value) -> f64 {
    question["key"]["number"]["value"].as_f64().unwrap()
}

#[test]
fn each_variant_has_the_key_of_its_own_numbers() {
    let first = json(&sample(), "questions/drain");
    assert_eq!((key(&first), first["key"]["kind"].as_str()), (5.0, Some("estimate")));
    let variants = variants(&sample(), "drain");
    assert_eq!(variants.len(), 20);
    for (index, variant) in variants.iter().enumerate() {
        let [arriving, serving, backlog] = numbers(variant)[..] else { panic!("{variant}") };
        assert!(serving > arriving && backlog == arriving * 3600.0);
        assert!((key(variant) - arriving / (serving - arriving)).abs() < 1e-9);
        // With 50 arriving, forgetting them is within the tolerance.
        assert_ne!(arriving, 50.0);
        assert!((key(variant) - 5.0).abs() > 0.4, "the first answer would do");
        assert!(variants[..index].iter().chain([&first]).all(|other| other["variant"] != variant["variant"]));
    }
}

#[test]
fn a_variant_keeps_its_name_through_a_rewording_but_not_a_new_key() {
    let name = |sample: Sample| json(&sample, "questions/drain")["variant"].clone();
    assert_eq!(name(sample()), name(sample().edit(WORDS, "Drain `", "Empty `")));
    assert_ne!(name(sample()), name(sample().edit(QUESTIONS, "serving = 1200", "serving = 1210")));
    assert_ne!(name(sample()), name(sample().edit(QUESTIONS, "arriving) / 3600", "arriving) / 3500")));
}

#[test]
fn every_language_has_the_same_variants() {
    let site = sample().copy("/en", "/pt-BR").build().unwrap().0;
    let keys = |language: &str| {
        let all: Vec<Value> =
            serde_json::from_str(&site[&format!("data/{language}/variants/drain.json")]).unwrap();
        all.iter().map(|variant| (variant["variant"].clone(), key(variant))).collect::<Vec<_>>()
    };
    assert_eq!(keys("en"), keys("pt-BR"));
}

#[test]
fn a_question_s_own_run_follows_its_numbers() {
    let variants = variants(&Sample::new(), "count");
    assert_eq!(variants.len(), 3);
    for variant in variants {
        assert_eq!(key(&variant), 2.0 * numbers(&variant)[0], "a window's edge lets twice the limit through");
    }
}

#[test]
fn faults_of_variants_are_placed() {
    let edit = |old, new| sample().edit(QUESTIONS, old, new);
    edit("vary = { arriving", "vary = { ariving").fails_at(QUESTIONS, "ariving", "unknown number");
    edit("step = 100", "step = 0").fails_at(QUESTIONS, "step = 0", "a range that rises");
    edit("serving > arriving", "serving < 0").fails_at(QUESTIONS, "step = 100", "2 or more variants");
    edit("serving > arriving", "servng > 0").fails_at(QUESTIONS, "servng", "unknown number");
    edit("tolerance = 0.1\n", "").fails_at(QUESTIONS, "[drain]", "needs a `tolerance`");
    edit("{{ arriving }} / ({{ serving }} - {{ arriving }})", "5")
        .edit(WORDS, "`{{ serving }}`", "")
        .fails_at(WORDS, "Drain `", "neither prompt nor code shows");
    sample().edit(WORDS, r#"unit = "h""#, r#"unit = "hours""#).fails_at(WORDS, "hours", "as `h`");
}
