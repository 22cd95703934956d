use goodput::exercise::question::{Blank, Key, Mistake};

use crate::{assert_all, english, test};

fn blank(accept: &[&str], case_sensitive: bool, mistaken: &str) -> Blank {
    Blank {
        accept: accept.iter().map(ToString::to_string).collect(),
        case_sensitive,
        mistakes: vec![Mistake { answers: vec![mistaken.to_owned()], explanation: "foreseen".to_owned() }],
    }
}

fn code(accept: &[&str], mistaken: &str) -> Key {
    Key::Blank { blanks: vec![blank(accept, true, mistaken)] }
}

#[test]
fn a_name_is_read_without_what_people_put_around_it() {
    let key = code(&["min", "Math.min"], "max");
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
    assert_all(&code(&["min", "Math.min"], "max"), &["Min", "MIN()", "math.min"], "answer-wrong-case");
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
