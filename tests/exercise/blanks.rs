use goodput::exercise::question::{Blank, Key, Mistake, Surroundings};

use crate::{assert_all, english, test};

fn blank(accept: &[&str], case_sensitive: bool, mistaken: &str) -> Blank {
    Blank {
        accept: accept.iter().map(ToString::to_string).collect(),
        case_sensitive,
        mistakes: vec![Mistake { answers: vec![mistaken.to_owned()], explanation: "foreseen".to_owned() }],
        surroundings: Surroundings::default(),
    }
}

fn code(accept: &[&str], mistaken: &str) -> Key {
    Key::Blank { blanks: vec![blank(accept, true, mistaken)] }
}

/// The line has `_` for its blank.
fn in_line(line: &str, accept: &str, mistaken: &str, arithmetic: bool) -> Key {
    let (before, after) = line.split_once('_').unwrap();
    let surroundings =
        Surroundings { before: before.to_owned(), after: after.to_owned(), arithmetic, words: String::new() };
    Key::Blank { blanks: vec![Blank { surroundings, ..blank(&[accept], true, mistaken) }] }
}

#[test]
fn a_name_is_read_without_what_people_put_around_it() {
    let key = in_line("Math._(a, b)", "min", "max", true);
    assert_all(
        &key,
        &["min", " min ", "min()", "min ( );", "`min`", "“min”", ".min", "Math . min()"],
        "right",
    );
    assert_all(&key, &["max", "max()", "MAX"], "foreseen");
    assert_all(&key, &["m in", "mi", "minimum", "min(1)", "()", "é"], "answer-does-not-fit");
    assert_all(&code(&["min"], "max"), &["Math.min"], "answer-does-not-fit");
}

#[test]
fn case_is_named_when_it_is_the_only_fault() {
    assert_all(
        &in_line("Math._(a, b)", "min", "max", true),
        &["Min", "MIN()", "math.min"],
        "answer-wrong-case",
    );
    assert_all(&code(&["min"], "Min"), &["Min"], "foreseen");
}

#[test]
fn a_header_is_read_in_any_case() {
    let key = Key::Blank { blanks: vec![blank(&["Retry-After"], false, "Expires")] };
    assert_all(&key, &[" retry-after ", "Retry-After:", "RETRY–AFTER", "'Retry - After' :"], "right");
    assert_all(&key, &["RetryAfter", "Retry_After"], "answer-does-not-fit");
}

#[test]
fn a_number_in_a_blank_is_compared_by_value() {
    let key = code(&["1"], "0");
    assert_all(&key, &["1", "1.0", "1,0", "1.", "(1)", "1 token", "1;"], "right");
    assert_all(&key, &["0", "0.0"], "foreseen");
    assert_all(&key, &["-1", ".1", "1k", "10", "capacity"], "answer-does-not-fit");
    assert_all(&key, &["1,0,0"], "unread: answer-separators");
}

#[test]
fn punctuation_that_the_author_wrote_is_needed() {
    let key = code(&["now() - last"], "last - now()");
    assert_all(&key, &["now()-last", "now() - last;"], "right");
    assert_all(&key, &["last-now()", "last - now();"], "foreseen");
    assert_all(&key, &["now - last"], "answer-does-not-fit");
}

#[test]
fn each_blank_has_its_own_verdict_and_all_must_be_filled() {
    let key =
        Key::Blank { blanks: vec![blank(&["429"], true, "503"), blank(&["Retry-After"], false, "Expires")] };
    let verdicts = |given: [&str; 2]| {
        let marking = key.mark(&given, &english()).map_err(|cause| cause.id)?;
        Ok((marking.right, marking.fields[0].right, marking.fields[1].right))
    };
    assert_eq!(verdicts(["429", "retry-after"]), Ok((true, true, true)));
    assert_eq!(verdicts(["503", "retry-after"]), Ok((false, false, true)));
    assert_eq!(verdicts(["429", " "]), Err("answer-empty-blanks"));
}

#[test]
fn a_bracket_is_idle_only_where_it_changes_nothing() {
    let line = |line, accept| in_line(line, accept, "z", true);
    assert_all(&line("f(_);", "a + b"), &["(a + b)", "b + a", "((b)) + (a)"], "right");
    assert_all(&line("c * _;", "(a + b)"), &["(b + a)", "((a + b))"], "right");
    assert_all(&line("c * _;", "(a + b)"), &["a + b", "(a) + (b)"], "answer-does-not-fit");
    assert_all(&line("c - _;", "(a - b)"), &["a - b"], "answer-does-not-fit");
    assert_all(&line("_ / c;", "a + b"), &["(a + b)", "b + a"], "answer-does-not-fit");
    assert_all(&line("_.toFixed();", "(a * b)"), &["a * b"], "answer-does-not-fit");
    assert_all(&line("!_", "(a && b)"), &["a && b"], "answer-does-not-fit");
    assert_all(&line("_", "a ** b ** c"), &["a ** (b ** c)"], "right");
    assert_all(&line("_", "a ** b ** c"), &["(a ** b) ** c", "a ** c ** b"], "answer-does-not-fit");
    assert_all(&line("_", "a || b && c"), &["a || (b && c)"], "right");
    assert_all(&line("_", "a || b && c"), &["(a || b) && c", "b && c || a"], "answer-does-not-fit");
}

#[test]
fn operands_change_places_only_where_they_commute() {
    let line = |accept, arithmetic| in_line("x = _;", accept, "z", arithmetic);
    assert_all(&line("a * b / c", true), &["b * a / c", "a / c * b"], "right");
    assert_all(&line("a * b / c", true), &["c / a * b", "a * c / b", "a * b % c"], "answer-does-not-fit");
    assert_all(&line("a >= 1", true), &["1 <= a", "(a >= 1.0)"], "right");
    assert_all(&line("a >= 1", true), &["1 >= a", "a > 1"], "answer-does-not-fit");
    assert_all(&line("f(a, b)", true), &["f(b, a)", "f(a)(b)", "f(a)"], "answer-does-not-fit");
    assert_all(&line("prefix + key", false), &["(prefix + key)"], "right");
    assert_all(&line("prefix + key", false), &["key + prefix"], "answer-does-not-fit");
    assert_all(&in_line("x = _;", "a + b", "b + a", true), &["b + a"], "foreseen");
}

#[test]
fn a_formula_in_prose_keeps_its_brackets() {
    let key = Key::Blank { blanks: vec![blank(&["a - (b - c)"], false, "z")] };
    assert_all(&key, &["a - b - c", "a b c"], "answer-does-not-fit");
}
