//! A guess is judged by its ratio to the result of the run that the question describes.

use goodput::clock::Instant;
use goodput::lab::labs::ALL;
use goodput::lab::{LabRun, Prediction, judge_guess};
use goodput::message::{Argument, Message};

use crate::frame::every_run;
use crate::outcome;

fn prediction(run: &LabRun) -> Prediction {
    run.outcome().unwrap().report.prediction
}

fn verdict(prediction: &Prediction, guess: f64) -> &'static str {
    judge_guess(guess, prediction.least, prediction.most).id
}

/// Of all the guesses that the slider allows.
fn close_guesses(prediction: &Prediction) -> Vec<f64> {
    let mut guesses = prediction.stops.0.clone();
    if guesses.is_empty() {
        let steps = (prediction.max / prediction.step).round() as u32;
        guesses.extend((0..=steps).map(|step| f64::from(step) * prediction.step));
    }
    guesses.retain(|&guess| verdict(prediction, guess) == "guess-close");
    guesses
}

fn close_range(prediction: &Prediction) -> [f64; 2] {
    let close = close_guesses(prediction);
    [close[0], close[close.len() - 1]]
}

#[test]
fn a_guess_is_close_within_a_ratio_whatever_the_slider_s_range() {
    for max in [200.0, 5000.0] {
        let prediction = Prediction::new(Message::new(""), max, 1.0, 120.0);
        let verdicts = [99.0, 100.0, 144.0, 145.0].map(|guess| verdict(&prediction, guess));
        assert_eq!(verdicts, ["guess-low", "guess-close", "guess-close", "guess-high"]);
    }
}

#[test]
fn zero_and_small_counts_must_be_hit() {
    for count in [0.0, 1.0, 2.0, 3.0, 4.0] {
        assert_eq!(close_guesses(&Prediction::new(Message::new(""), 100.0, 1.0, count)), [count]);
    }
}

#[test]
fn a_percentage_must_also_be_near_in_what_it_leaves_over() {
    for (answer, range) in [
        (0.0, [0.0, 0.0]),
        (1.3, [1.0, 1.0]),
        (30.0, [25.0, 36.0]),
        (90.0, [80.0, 95.0]),
        (99.5, [98.0, 100.0]),
        (100.0, [98.0, 100.0]),
    ] {
        assert_eq!(close_range(&Prediction::percent(Message::new(""), answer)), range, "{answer}");
    }
}

#[test]
fn the_dashboard_s_two_milliseconds_can_be_guessed_and_seventy_is_not_them() {
    let prediction = outcome("dashboard", "").0.prediction;
    assert_eq!(verdict(&prediction, 70.0), "guess-high");
    assert_eq!(close_guesses(&prediction), [2.0]);
}

#[test]
fn in_every_lab_some_guess_is_close_and_no_far_one_is() {
    for run in every_run() {
        let prediction = prediction(&run);
        let close = close_guesses(&prediction);
        assert!(!close.is_empty(), "{}", run.link());
        for guess in close {
            let is_nearest = (guess - prediction.answer).abs() <= prediction.step / 2.0 + 1e-6;
            let ratio = (guess / prediction.answer).max(prediction.answer / guess);
            assert!(is_nearest || ratio < 1.21, "{guess} for {} in {}", prediction.answer, run.link());
        }
    }
}

#[test]
fn the_feed_asks_about_one_post_however_many_are_clicked() {
    // 10 million inserts at 50,000 a second are 200 s, and a second post would double that.
    let prediction = outcome("feed", "inputs=post@60000").0.prediction;
    assert_eq!([200.0, 400.0].map(|guess| verdict(&prediction, guess)), ["guess-close", "guess-high"]);
    assert_eq!(prediction.question.id, "guess-without-clicks");
}

#[test]
fn no_click_changes_an_answer() {
    for &lab in ALL {
        let unclicked = prediction(&LabRun::new(lab));
        for action in lab.actions {
            for millis in [0, 1300, 60_000, 125_000] {
                let mut run = LabRun::new(lab);
                run.add_input(action, Instant::from_millis(millis)).unwrap();
                assert_eq!(prediction(&run).answer, unclicked.answer, "{}", run.link());
            }
        }
    }
}

/// The arguments that a question's sentence really shows. Some labs hand it all their figures.
fn shown<'a>(question: &'a Message, catalogue: &str) -> Vec<&'a (&'static str, Argument)> {
    let (_, from_entry) = catalogue.split_once(&format!("\n{} =", question.id)).unwrap();
    let lines = from_entry.lines().take_while(|line| line.starts_with(' '));
    let words: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    question.args.iter().filter(|(name, _)| words.contains(&format!("${name}").as_str())).collect()
}

#[test]
fn a_setting_that_changes_the_answer_is_stated_with_the_question() {
    for &lab in ALL {
        let catalogues = ["en", "pt-BR"].map(|language| {
            let folder = env!("CARGO_MANIFEST_DIR");
            std::fs::read_to_string(format!("{folder}/www/strings/{language}/lab-{}.ftl", lab.name)).unwrap()
        });
        // From the defaults, and from every control at its highest.
        let mut highest = LabRun::new(lab);
        lab.controls.iter().for_each(|control| highest.set(control.id, f64::MAX).unwrap());
        for start in [LabRun::new(lab), highest] {
            let before = prediction(&start);
            for (control, value) in lab.controls.iter().flat_map(|one| [(one, 0.0), (one, f64::MAX)]) {
                let mut run = start.clone();
                run.set(control.id, value).unwrap();
                if run.link() == start.link() {
                    continue;
                }
                let after = prediction(&run);
                let is_stated = after.given != before.given
                    || after.question.id != before.question.id
                    || catalogues
                        .iter()
                        .all(|words| shown(&after.question, words) != shown(&before.question, words));
                assert!(is_stated || after.answer == before.answer, "{} in {}", control.id, run.link());
            }
        }
    }
}
