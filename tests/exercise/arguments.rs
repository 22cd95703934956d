use goodput::exercise::argument::{Threshold, mark_picks};
use goodput::exercise::measure::Dimension;
use goodput::exercise::notation::Notation;
use goodput::exercise::quantity::read_typed;
use goodput::exercise::question::Choice;

use crate::measure;

fn offered() -> Vec<Choice> {
    let option = |(id, right): (&str, bool)| Choice {
        id: id.to_owned(),
        text: String::new(),
        right,
        explanation: format!("why {id}"),
    };
    [("push", true), ("scales", false), ("pull", true)].map(option).into()
}

#[test]
fn each_pick_gets_its_own_mark_and_explanation() {
    let marking = mark_picks(&offered(), &["pull", "scales"]).unwrap();
    let marks: Vec<_> = marking.fields.iter().map(|it| (it.right, it.explanation.as_deref())).collect();
    assert_eq!(marks, [(true, Some("why pull")), (false, Some("why scales"))]);
    assert!(!marking.right);
    assert!(mark_picks(&offered(), &["pull", "push"]).unwrap().right);
}

#[test]
fn any_other_number_of_picks_is_not_an_attempt() {
    for picked in [&[][..], &["push"], &["push", "push"], &["push", "removed"], &["push", "pull", "scales"]] {
        assert_eq!(mark_picks(&offered(), picked).unwrap_err().id, "argument-pick-count", "{picked:?}");
    }
}

#[test]
fn early_and_late_are_seen_from_today() {
    let verdicts = |today, values: [f64; 6]| {
        values.map(|value| {
            let mark = Threshold { today, crossing: 100.0, tolerance: 0.25 }.mark(value);
            let verdict = mark.note.unwrap().id.trim_start_matches("argument-threshold-");
            assert_eq!(mark.right, verdict == "right");
            verdict
        })
    };
    let expected = ["passed", "passed", "early", "right", "right", "late"];
    assert_eq!(verdicts(10.0, [-5.0, 10.0, 74.0, 75.0, 125.0, 126.0]), expected);
    assert_eq!(verdicts(500.0, [600.0, 500.0, 126.0, 125.0, 75.0, 74.0]), expected);
}

#[test]
fn a_threshold_is_read_as_people_type_it() {
    let (point, comma) = (Notation::default(), Notation::new(true, |_| String::new()));
    let followers = measure(Dimension::Count, "followers");
    assert_eq!(read_typed(" 1,200 followers", &followers, &point), Ok(1200.0));
    assert_eq!(read_typed("1,200", &followers, &comma), Ok(1.2));
    assert_eq!(read_typed("5k", &followers, &point), Ok(5000.0));
    assert_eq!(read_typed("1 h 30 min", &measure(Dimension::Time { ms: 6e4 }, ""), &point), Ok(90.0));
    assert_eq!(read_typed("33%", &measure(Dimension::Percent, ""), &point), Ok(33.0));
    let refusal = |text: &str| read_typed(text, &followers, &point).unwrap_err().id;
    assert_eq!(refusal(" "), "answer-no-number");
    assert_eq!(refusal(&format!("1e99{}", " b".repeat(30))), "argument-too-large");
}
