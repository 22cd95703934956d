use goodput::exercise::measure::Dimension::{self, Count};
use goodput::exercise::measure::Measure;
use goodput::exercise::notation::Notation;
use goodput::exercise::question::{Key, NumberKey, Slip};
use goodput::message::Argument;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{HOURS, SECONDS, assert_all, english, measure, outcome, test};

const PER_SECOND: Dimension = Dimension::Rate { ms: 1e3 };

fn measured(value: f64, measure: Measure) -> Key {
    Key::Predict {
        number: NumberKey { value, unit: String::new(), measure, tolerance: 0.0, slips: Vec::new() },
    }
}

fn exactly(value: f64, dimension: Dimension) -> Key {
    measured(value, measure(dimension, ""))
}

#[test]
fn a_count_is_read_with_or_without_its_noun() {
    let key = exactly(200.0, Count);
    assert_all(
        &key,
        &["200", " 200 ", "200.", "200.0", "200,0", "+200", "0200", "2e2", "0.2k", "２００"],
        "right",
    );
    assert_all(&key, &["200 requests", "200requests", "200 Request", "200 calls", "200 (requests)"], "right");
    assert_all(
        &key,
        &["~200", "all 200 of them", "It prints 200!", "\u{feff}200\u{a0}requests\r\n"],
        "right",
    );
    assert_all(&key, &["199", "199.999", "-200", "−200", "0"], "answer-too-low");
    assert_all(&key, &["201", "200k", "200,000"], "answer-too-high");
}

#[test]
fn large_numbers_are_read_grouped_or_scaled() {
    let answers =
        ["3,600,000", "3 600 000", "3_600_000", "3'600'000", "3.600.000", "3.6M", "3,6 m", "3.6 Million"];
    assert_all(&exactly(3_600_000.0, Count), &answers, "right");
    assert_all(&exactly(1200.0, Count), &["1,200", "1,200.0", "1.200,0", "1.2k", "1.2E+3"], "right");
}

#[test]
fn times_convert() {
    assert_all(
        &exactly(0.7, SECONDS),
        &["0.7", ".7", "0,7 s", "0,700", "700 ms", "700MS", "0.7 seconds"],
        "right",
    );
    let five_hours =
        ["5", "5 h", "5h", "5 hours", "300 min", "18,000 s", "18k s", "4 h 60 min", "4 hours and 60 mins"];
    assert_all(&exactly(5.0, HOURS), &five_hours, "right");
    assert_all(&exactly(5.0, HOURS), &["5 min", "300 s"], "answer-too-low");
}

#[test]
fn a_restatement_is_not_added_to_what_it_restates() {
    assert_all(&exactly(120.0, SECONDS), &["2 min (120 s)", "2 min = 120 s", "1m 60s"], "right");
    assert_all(&exactly(120.0, SECONDS), &["1 min (60 s)"], "answer-too-low");
    assert_all(&exactly(120.0, SECONDS), &["120 (121)", "0 min 120 s"], "unread: answer-several-numbers");
}

#[test]
fn rates_convert() {
    let key = measured(50.0, measure(PER_SECOND, "inserts"));
    assert_all(
        &key,
        &["50/s", "50 inserts/s", "50 insert/sec", "50 Hz", "3k a minute", "5 per 100 ms"],
        "right",
    );
    assert_all(&key, &["50/min", "50 per 2 s"], "answer-too-low");
    assert_all(&key, &["50 ms", "50 inserts s"], "unread: answer-needs-a-rate");
    assert_all(
        &key,
        &["50/s per insert", "50 a request", "50/s/s", "50 per 0 s"],
        "unread: answer-other-per",
    );
    assert_all(&key, &["50/", "50 each"], "unread: answer-per-what");
    assert_all(&key, &["3000/m", "50 m/s"], "unread: answer-ambiguous-m");
}

#[test]
fn a_share_is_a_count_a_percentage_or_a_fraction() {
    let percent = measured(50.0, measure(Dimension::Percent, "pages"));
    assert_all(
        &percent,
        &["50", "50 %", "50,0%", "50 per cent", "50% of the pages", "1/2", "2 in 4"],
        "right",
    );
    assert_all(&percent, &["1/0", "50% of 40"], "unread: answer-several-numbers");
    let share = exactly(250.0, Dimension::Share { whole: 1000.0 });
    assert_all(&share, &["250", "250 calls", "25%", "1 in 4", "250 per thousand", "25% of 1,000"], "right");
    assert_all(&share, &["25"], "answer-too-low");
}

#[test]
fn only_what_the_question_divides_by_may_follow_per() {
    let key = measured(5.0, Measure { each: "event".to_owned(), ..measure(Count, "opens") });
    assert_all(&key, &["5 opens per event", "5/event", "15 per 3 events"], "right");
    assert_all(&key, &["5 per open", "5 per user"], "unread: answer-other-per");
}

#[test]
fn a_rate_is_not_taken_for_a_count_or_a_time() {
    assert_all(&exactly(200.0, Count), &["200/s", "200 per minute", "200 rps"], "unread: answer-not-a-rate");
    assert_all(&exactly(200.0, SECONDS), &["200/s", "200 per second"], "unread: answer-needs-a-time");
    let time = measured(200.0, measure(SECONDS, "follower"));
    assert_all(&time, &["200 followers"], "unread: answer-needs-a-time");
}

#[test]
fn the_language_decides_what_could_be_read_both_ways() {
    let portuguese = Notation::new(true, |list| if list == "million" { "milhões" } else { "" }.to_owned());
    for (given, in_english, in_portuguese) in
        [("1,200", 1200.0, 1.2), ("18.000", 18.0, 18_000.0), ("5,0", 5.0, 5.0), ("0.700", 0.7, 0.7)]
    {
        assert_eq!(outcome(&exactly(in_english, Count), given, &english()), "right", "{given}");
        assert_eq!(outcome(&exactly(in_portuguese, Count), given, &portuguese), "right", "{given}");
    }
    for given in ["5", "5,0", "5,0 h", "300 min", "18.000 s"] {
        assert_eq!(outcome(&exactly(5.0, HOURS), given, &portuguese), "right", "{given}");
    }
    assert_eq!(outcome(&exactly(5.0, HOURS), "18,000 s", &portuguese), "answer-too-low");
    assert_eq!(outcome(&exactly(3_600_000.0, Count), "3,6 MILHÕES", &portuguese), "right");
}

#[test]
fn what_cannot_be_read_names_its_cause() {
    let (count, time) = (exactly(200.0, Count), exactly(5.0, HOURS));
    assert_all(&count, &["", "  ", "lots", "two hundred", "NaN", "-", "."], "unread: answer-no-number");
    assert_all(
        &count,
        &["100-200", "100 + 100", "2 x 100", "1/2", "2 00", "100, 200"],
        "unread: answer-several-numbers",
    );
    assert_all(&count, &["1,20,0", "1.2.3", "1,2.5", "1e999"], "unread: answer-separators");
    assert_all(&count, &["200 bananas", "2 dozen", "<200", "200%"], "unread: answer-unknown-word");
    assert_all(&count, &["200 ms"], "unread: answer-not-a-time");
    assert_all(&count, &[&"9".repeat(101)], "unread: answer-too-long");
    assert_all(&time, &["300 m", "5M"], "unread: answer-ambiguous-m");
    assert_all(&time, &["4h30"], "unread: answer-missing-unit");
    assert_all(&time, &["2 h 3 h", "4:30"], "unread: answer-several-numbers");
    assert_all(&time, &["5 requests"], "unread: answer-needs-a-time");
}

#[test]
fn the_tolerance_includes_its_edges_and_applies_to_slips() {
    let slips = vec![Slip { value: 3_600_000.0 / 1200.0 / 3600.0, explanation: "arrivals go on".to_owned() }];
    let key = Key::Estimate {
        number: NumberKey {
            value: 5.0,
            unit: "h".to_owned(),
            measure: measure(HOURS, ""),
            tolerance: 0.1,
            slips,
        },
    };
    assert_all(&key, &["4.5", "5.5", "330 min"], "right");
    assert_all(&key, &["4.49"], "answer-too-low");
    assert_all(&key, &["5.51"], "answer-too-high");
    assert_all(&key, &["3,000 s", "50 min", "0.8"], "arrivals go on");
}

#[test]
fn a_wrong_number_is_repeated_as_it_was_read() {
    let marking = exactly(5.0, HOURS).mark(&["90 min"], &english()).unwrap();
    assert_eq!(marking.fields[0].note.as_ref().unwrap().argument("value"), Some(&Argument::Number(1.5)));
}

#[test]
fn any_number_that_rust_prints_is_read_back() {
    let mut random = Pcg32::seed_from_u64(1);
    for _ in 0..500 {
        let value = f64::from(random.next_u32()) / 10_f64.powi((random.next_u32() % 12) as i32);
        assert_all(
            &exactly(value, SECONDS),
            &[&format!("{value}"), &format!("{:e} ms", value * 1000.0)],
            "right",
        );
    }
}

#[test]
fn without_a_seven_no_text_is_read_as_seven_or_panics() {
    let pieces =
        ["0", "2", "000", ".", ",", " ", "-", "e", "k", "m", "s", "(", ")", "'", "é", "×", "🦀", "\u{200b}"];
    let (mut random, notation) = (Pcg32::seed_from_u64(2), english());
    for _ in 0..5000 {
        let given: String =
            (0..random.next_u32() % 9).map(|_| pieces[random.next_u32() as usize % pieces.len()]).collect();
        assert_ne!(outcome(&exactly(7.0, SECONDS), &given, &notation), "right", "{given:?}");
    }
}
