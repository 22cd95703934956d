//! Arguments and design cases.

use serde_json::{Value, json};

use crate::sample::{QUESTIONS, Sample, TEXT, WORDS, assert_holds};

const RANGE: &str = r#"from = 10, to = 1000000, now = 200, scale = "log""#;
const FACTS: &str = r#"
[feed]
kind = "argument"
numbers = { writes = "fans * 2" }
options = ["pull", "push", "scales"]
real = ["pull", "push"]
factors = ["fans", "speed"]
decides = "fans"
costs = ["writes", "nothing"]
gives_up = "writes"
sweep = { name = "fans", from = 10, to = 1000000, now = 200, scale = "log" }
scores = { push = "writes", pull = "50 * 200" }
better = "lower"
tolerance = 0.25

[sale]
kind = "case"
minutes = 5
rubric = ["options", "number"]
"#;
const THEIR_WORDS: &str = r#"
[questions.feed]
prompt = "{{ fans }} followers cost {{ writes }} writes."
explanation = "Model argument."
options.push = { text = "Push", why = "Real." }
options.pull = { text = "Pull", why = "Real." }
options.scales = { text = "What scales", why = "Empty." }
factors.fans = { text = "Followers", why = "Yes." }
factors.speed = { text = "Speed", why = "No." }
costs.writes = { text = "Writes", why = "Yes." }
costs.nothing = { text = "Nothing", why = "No." }
sweep = { label = "Followers", unit = "followers" }
measure = { label = "Work", unit = "operations" }
names = { push = "On write", pull = "On read" }

[questions.sale]
prompt = "A sale."
explanation = "Model case."
rubric = { options = "Two options", number = "A number" }
"#;

fn sample() -> Sample {
    let mut sample = Sample::new();
    let text = "\n\n::question feed\n\n::question sale\n";
    for (file, more) in [(QUESTIONS, FACTS), (WORDS, THEIR_WORDS), (TEXT, text)] {
        sample.0.get_mut(file).unwrap().push_str(more);
    }
    sample
}

fn argument(sample: &Sample) -> Value {
    serde_json::from_str(&sample.output("data/en/questions/feed.json")).unwrap()
}

#[track_caller]
fn assert_crosses_at(sample: &Sample, expected: f64) {
    let found = argument(sample)["sweep"]["threshold"]["crossing"].as_f64().unwrap();
    assert!((found / expected - 1.0).abs() < 1e-9, "{found}");
}

#[test]
fn the_crossing_is_found_precisely() {
    assert_crosses_at(&sample(), 5000.0);
    assert_crosses_at(&sample().edit(QUESTIONS, "fans * 2", "fans * fans / 2"), 20_000_f64.sqrt());
    for values in ["[100, 4000, 8000]", "[100, 5000, 8000]"] {
        assert_crosses_at(&sample().edit(QUESTIONS, RANGE, &format!("values = {values}, now = 200")), 5000.0);
    }
}

#[test]
fn a_sweep_can_run_a_lab() {
    let runs = r#"runs.mine = { lab = "boundary-burst", settings = "size={{ fans }}" }
scores = { push = "figure('mine', 'sent')", pull = 75 }"#;
    let sample = sample().edit(QUESTIONS, RANGE, "from = 20, to = 200, now = 30");
    assert_crosses_at(
        &sample.edit(QUESTIONS, r#"scores = { push = "writes", pull = "50 * 200" }"#, runs),
        75.0,
    );
}

#[test]
fn the_scores_decide_which_is_better_today() {
    for (better, id, name, score) in
        [("lower", "push", "On write", 400.0), ("higher", "pull", "On read", 1e4)]
    {
        let data = argument(&sample().edit(QUESTIONS, "\"lower\"", &format!("\"{better}\"")));
        let right = data["better"].as_array().unwrap().iter().filter(|option| option["right"] == true);
        assert_eq!(right.map(|option| &option["id"]).collect::<Vec<_>>(), [id]);
        let first = &data["sweep"]["curves"][0];
        assert_eq!([&first["name"], &first["today"]], [&json!(name), &json!(score)]);
    }
}

#[test]
fn faults_are_refused_at_their_lines() {
    for (old, new, line, reason) in [
        ("fans * 2", "fans / 1000", "sweep =", "never cross"),
        ("fans * 2", "(fans - 1000) ** 2", "sweep =", "cross 2 times"),
        ("fans * 2", "[fans * 2, [10000, fans / 10] | max] | min", "sweep =", "tie over a stretch"),
        ("now = 200", "now = 5000", "sweep =", "tie at `now`"),
        ("now = 200", "now = 2", "sweep =", "outside the sweep"),
        ("from = 10,", "from = 0,", "sweep =", "above 0"),
        ("decides = \"fans\"", "decides = \"fins\"", "fins", "unknown name `fins`"),
        ("real = [\"pull\", \"push\"]", "real = [\"pull\"]", "[feed]", "two of the options"),
        ("\"lower\"", "\"less\"", "less", "`better` is"),
        ("minutes = 5", "minutes = 0", "minutes = 0", "from 1 to 60"),
        ("minutes = 5", "better = \"lower\"", "[sale]", "no field `better`"),
    ] {
        sample().edit(QUESTIONS, old, new).fails_at(QUESTIONS, line, reason);
    }
}

#[test]
fn both_read_without_scripts_and_count_in_the_time() {
    let page = sample().output("edges.html");
    let shown =
        ["200 followers cost 400 writes.", "<li>What scales</li>", "Model argument.", "<li>A number</li>"];
    assert_holds(&page, &shown);
    let longest = |page: &str| {
        let before = page.split(" min").filter_map(|text| text.rsplit(|c: char| !c.is_ascii_digit()).next());
        before.filter_map(|digits| digits.parse::<u32>().ok()).max().unwrap()
    };
    assert_eq!(longest(&page) - longest(&Sample::new().output("edges.html")), 4 + 5 + 3);
}
