#![cfg(feature = "transfer")]

use std::collections::BTreeMap;

use goodput::exercise::entry::Entry;
use goodput::exercise::lms_grade::{LessonStatus, LmsGrade};
use goodput::exercise::progress::Progress;
use goodput::exercise::standing::{Assignment, Standing};
use goodput::exercise::suspend::{Suspended, write};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::test;

type Entries = BTreeMap<String, Entry>;

fn entries(listed: &[(&str, f64, &str, Option<bool>)]) -> Entries {
    listed
        .iter()
        .map(|&(key, at, text, right)| (key.to_owned(), Entry { at, text: text.to_owned(), right }))
        .collect()
}

fn assignment(ids: &[&str]) -> Assignment {
    vec![ids.iter().map(|id| (*id).to_owned()).collect()]
}

fn news(data: &str, held: &Entries) -> Entries {
    Suspended::read(data).unwrap().unwrap().news(held)
}

/// Letters at random, which compress worse than any words.
fn noise(random: &mut Pcg32, length: u32) -> String {
    (0..length).map(|_| char::from(b'a' + (random.next_u32() % 26) as u8)).collect()
}

#[test]
fn every_result_fits_whatever_else_the_learner_wrote() {
    for seed in 0..8 {
        let mut random = Pcg32::seed_from_u64(seed);
        // Half as many again as the course has.
        let ids: Vec<_> = (0..120).map(|_| format!("question/{}", noise(&mut random, 16))).collect();
        let mut held = entries(&[("place", 1.0, "retries.html#jitter", None)]);
        for (id, kind) in
            ids.iter().flat_map(|id| ["first", "latest", "revealed", "draft"].map(|kind| (id, kind)))
        {
            let right = matches!(kind, "first" | "latest").then(|| random.next_u32() % 2 == 0);
            let text = if kind == "revealed" { String::new() } else { noise(&mut random, 1 << seed) };
            held.insert(format!("{kind}/{id}"), Entry { at: 1.0, text, right });
        }
        let assignment = vec![ids];
        let data = write(&held, &assignment, "attempt", 1.8e12);
        assert!(data.len() <= 4096 && data.is_ascii(), "{} characters", data.len());

        let (before, after) = (Progress::open(held), Progress::open(news(&data, &Entries::new())));
        for id in &assignment[0] {
            let (before, after) = (before.item(id).unwrap(), after.item(id).unwrap());
            assert_eq!((after.first.right, after.latest.right), (before.first.right, before.latest.right));
            assert!(after.latest.given.is_empty() || after.latest.given == before.latest.given);
        }
        assert_eq!(after.place().as_deref(), Some("retries.html#jitter"));
    }
}

#[test]
fn a_draft_that_is_too_long_does_not_keep_out_a_short_one_or_replace_the_browsers_own() {
    let long = noise(&mut Pcg32::seed_from_u64(1), 9000);
    let held = entries(&[
        ("draft/challenge/retry", 5.0, &long, None),
        ("draft/question/case", 6.0, "Zoë 🙂", None),
        ("flag/1", 7.0, "private", None),
        ("first/challenge/retry", 1.0, "", Some(false)),
        ("latest/challenge/retry", 2.0, &long, Some(true)),
    ]);
    let data = write(&held, &assignment(&["challenge/retry"]), "a", 9.0);
    let elsewhere = entries(&[
        ("draft/question/case", 6.0, "Zoë 🙂", None),
        ("first/challenge/retry", 9.0, "", Some(false)),
        ("latest/challenge/retry", 9.0, "", Some(true)),
    ]);
    assert_eq!(news(&data, &Entries::new()), elsewhere);
    assert_eq!(news(&data, &held), Entries::new());
}

#[test]
fn an_answer_given_on_another_device_replaces_the_one_in_the_fields() {
    let answered = |text, right| {
        entries(&[
            ("first/q", 1.0, "5", Some(false)),
            ("latest/q", 2.0, text, Some(right)),
            ("draft/q", 2.0, text, None),
        ])
    };
    let data = write(&answered("6", true), &assignment(&["q"]), "a", 9.0);
    let expected = entries(&[("draft/q", 9.0, "6", None), ("latest/q", 9.0, "6", Some(true))]);
    assert_eq!(news(&data, &answered("5", false)), expected);
}

#[test]
fn a_wrong_answer_that_is_packed_again_does_not_replace_a_later_right_one() {
    let answered = |at, text, right| {
        entries(&[
            ("first/q", 1.0, "5", Some(false)),
            ("latest/q", at, text, Some(right)),
            ("draft/q", at, text, None),
        ])
    };
    let data = write(&answered(1.0, "5", false), &assignment(&["q"]), "a", 2.0);
    let again = write(&news(&data, &Entries::new()), &assignment(&["q"]), "a", 9.0);
    assert_eq!(news(&again, &answered(3.0, "6", true)), Entries::new());
}

#[test]
fn what_was_typed_on_review_gets_room_last() {
    let mut random = Pcg32::seed_from_u64(1);
    let held = entries(&[
        ("draft/question/case", 1.0, &noise(&mut random, 3500), None),
        ("draft/question/case/review", 2.0, &noise(&mut random, 3000), None),
        ("kept/draft/question/case/1", 3.0, "earlier", None),
    ]);
    let data = write(&held, &assignment(&[]), "a", 9.0);
    assert_eq!(Vec::from_iter(news(&data, &Entries::new()).into_keys()), ["draft/question/case"]);
}

#[test]
fn a_grade_never_goes_back() {
    use LessonStatus::{Completed, Incomplete, Passed};
    for (scores, held, pass_mark, score, status) in [
        ([95.0, f64::NAN], "not attempted", None, 95, Incomplete),
        ([92.0, 100.0], "incomplete", None, 100, Completed),
        ([92.0, 0.0], "completed", None, 92, Completed),
        ([79.0, 0.0], "failed", Some(80.0), 79, Incomplete),
        ([80.0, 0.0], "failed", Some(80.0), 80, Passed),
        ([10.0, 79.99], "completed", Some(80.0), 80, Passed),
        ([70.0, 0.0], "passed", Some(80.0), 70, Passed),
    ] {
        assert_eq!(LmsGrade::of(&scores, held, pass_mark), LmsGrade { score, status }, "{scores:?} {held}");
    }
}

/// Made with Python's `zlib` from the format in `docs/lms.md`. Every later release must read it.
#[test]
fn version_1_is_read() {
    let data = "goodput.1.k3x.RY3BCsIwEAV_pbzzwtqDqPkV6SHYrQ3EFTebg5T8u0EKnfMMsyE6wng9HRBMSs1eEDZ8qhRPb-XZYlKE-xJzEXKrQjgPK6ZGEHVL8ve7tjg_1piz6FPYxO3bMzAPr6QCGi-3nf6aWvsB";
    let progress = Progress::open(news(data, &Entries::new()));
    let standing =
        Standing::of(&progress, &assignment(&["question/drain", "question/next", "challenge/retry"]));
    assert_eq!((standing.solved, standing.percent, standing.right_first_time), (1, 33, 0));
    assert_eq!(standing.next.as_deref(), Some("question/next"));
    assert_eq!(progress.item("question/drain").unwrap().latest.given, "5 h");
    assert_eq!(progress.draft("challenge/retry").as_deref(), Some("// mine"));

    let cut = Suspended::read(&data[..40]).unwrap().unwrap();
    assert_eq!((cut.attempt.as_str(), cut.news(&Entries::new()).len()), ("k3x", 0));
}

#[test]
fn other_data_starts_afresh_and_a_later_version_is_refused() {
    for data in ["", "null", "page=3", "goodput", "goodput.1.", "goodput.x.a.b"] {
        assert!(Suspended::read(data).unwrap().is_none(), "{data}");
    }
    assert_eq!(Suspended::read("goodput.2.a.b").err().map(|why| why.id), Some("lms-newer"));
}
