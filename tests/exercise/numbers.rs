use goodput::exercise::notation::Notation;
use goodput::exercise::question::{Key, NumberKey, Slip};
use goodput::message::Argument;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{assert_all, english, outcome, test};

fn exactly(value: f64, unit: &str) -> Key {
    Key::Predict { number: NumberKey { value, unit: unit.to_owned(), tolerance: 0.0, slips: Vec::new() } }
}

#[test]
fn a_count_is_read_with_or_without_its_noun() {
    let key = exactly(200.0, "requests");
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
    assert_all(&exactly(3_600_000.0, "messages"), &answers, "right");
    assert_all(&exactly(1200.0, ""), &["1,200", "1,200.0", "1.200,0", "1.2k", "1.2E+3"], "right");
}

#[test]
fn times_convert() {
    assert_all(
        &exactly(0.7, "s"),
        &["0.7", ".7", "0,7 s", "0,700", "700 ms", "700MS", "0.7 seconds"],
        "right",
    );
    let five_hours =
        ["5", "5 h", "5h", "5 hours", "300 min", "18,000 s", "18k s", "4 h 60 min", "4 hours and 60 mins"];
    assert_all(&exactly(5.0, "h"), &five_hours, "right");
    assert_all(&exactly(5.0, "h"), &["5 min", "300 s"], "answer-too-low");
}

#[test]
fn a_rate_or_a_share_may_repeat_its_unit() {
    let answers = ["50/s", "50 inserts/s", "50 inserts per second", "50 insert/sec"];
    assert_all(&exactly(50.0, "inserts/s"), &answers, "right");
    assert_all(&exactly(50.0, "inserts/s"), &["50/min"], "unread: answer-not-a-time");
    assert_all(&exactly(50.0, "%"), &["50", "50%", "50 %", "50,0%", "50 percent", "50 per cent"], "right");
    assert_all(&exactly(50.0, "% of pages"), &["50%", "50% of the pages"], "right");
    for unit in ["requests/s", "requests a second", "per second", "/s"] {
        assert_all(&exactly(200.0, unit), &["200", "200/s", "200 req/s", "200 per second"], "right");
    }
}

#[test]
fn a_rate_is_not_taken_for_a_count_or_a_time() {
    assert_all(&exactly(200.0, "requests"), &["200/s", "200 per minute"], "unread: answer-not-a-time");
    assert_all(&exactly(200.0, "s"), &["200/s", "200 per second"], "unread: answer-needs-a-time");
}

#[test]
fn the_language_decides_what_could_be_read_both_ways() {
    let portuguese = Notation::new(true, |list| if list == "million" { "milhões" } else { "" }.to_owned());
    for (given, in_english, in_portuguese) in
        [("1,200", 1200.0, 1.2), ("18.000", 18.0, 18_000.0), ("5,0", 5.0, 5.0), ("0.700", 0.7, 0.7)]
    {
        assert_eq!(outcome(&exactly(in_english, ""), given, &english()), "right", "{given}");
        assert_eq!(outcome(&exactly(in_portuguese, ""), given, &portuguese), "right", "{given}");
    }
    for given in ["5", "5,0", "5,0 h", "300 min", "18.000 s"] {
        assert_eq!(outcome(&exactly(5.0, "h"), given, &portuguese), "right", "{given}");
    }
    assert_eq!(outcome(&exactly(5.0, "h"), "18,000 s", &portuguese), "answer-too-low");
    assert_eq!(outcome(&exactly(3_600_000.0, ""), "3,6 MILHÕES", &portuguese), "right");
}

#[test]
fn what_cannot_be_read_names_its_cause() {
    let (count, time) = (exactly(200.0, "requests"), exactly(5.0, "h"));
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
    let key = Key::Estimate { number: NumberKey { value: 5.0, unit: "h".to_owned(), tolerance: 0.1, slips } };
    assert_all(&key, &["4.5", "5.5", "330 min"], "right");
    assert_all(&key, &["4.49"], "answer-too-low");
    assert_all(&key, &["5.51"], "answer-too-high");
    assert_all(&key, &["3,000 s", "50 min", "0.8"], "arrivals go on");
}

#[test]
fn a_wrong_number_is_repeated_as_it_was_read() {
    let marking = exactly(5.0, "h").mark(&["90 min"], &english()).unwrap();
    assert_eq!(marking.fields[0].note.as_ref().unwrap().argument("value"), Some(&Argument::Number(1.5)));
}

#[test]
fn any_number_that_rust_prints_is_read_back() {
    let mut random = Pcg32::seed_from_u64(1);
    for _ in 0..500 {
        let value = f64::from(random.next_u32()) / 10_f64.powi((random.next_u32() % 12) as i32);
        assert_all(
            &exactly(value, "s"),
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
        assert_ne!(outcome(&exactly(7.0, "s"), &given, &notation), "right", "{given:?}");
    }
}
