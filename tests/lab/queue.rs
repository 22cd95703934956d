//! The server does 20 a second. It gets 12, and 40 for 8 s, so the spike leaves (40 − 20) × 8 = 160 over.

use crate::outcome;

const SEEDS: u32 = 20;

fn mean(settings: &str, figure: &str) -> f64 {
    let at = |seed| outcome("queue", &format!("seed={seed}&{settings}")).figure(figure);
    (1..=SEEDS).map(at).sum::<f64>() / f64::from(SEEDS)
}

#[track_caller]
fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!((value - expected).abs() <= tolerance, "{value} is not {expected} ± {tolerance}");
}

#[test]
fn a_buffer_keeps_the_whole_excess_and_shedding_loses_only_that() {
    assert_near(mean("", "buffer_queued"), 160.0, 15.0);
    assert_near(mean("", "shed_rejected"), 160.0 - 20.0, 15.0);
    for seed in 1..=SEEDS {
        let run = outcome("queue", &format!("seed={seed}"));
        assert!(run.figure("shed_completed") > 1.3 * run.figure("buffer_completed"), "seed {seed}");
        assert_eq!(run.figure("buffer_rejected"), 0.0);
        assert_eq!(run.says(), ["buffer-late", "shed-helps", "block-late"], "seed {seed}");
    }
}

#[test]
fn every_other_rule_loses_little_more_than_the_excess() {
    // 12 × 28 + 40 × 8 are offered.
    for settings in ["order=lifo", "order=adaptive", "order=codel", "age=1000"] {
        assert_near(mean(settings, "buffer_completed"), 656.0 - 160.0, 35.0);
    }
}

#[test]
fn an_age_limit_equal_to_the_timeout_is_too_late() {
    // The wait reaches 2 s after 2 s of the spike. Nearly all that is started in the other 6 s is late.
    assert!(mean("age=2000", "buffer_late") > 0.8 * 6.0 * 20.0);
    assert!(mean("age=1500", "buffer_late") < 3.0);
    assert_eq!(outcome("queue", "age=2000").says()[0], "buffer-no-room");
    assert_eq!(outcome("queue", "age=1500").says()[0], "buffer-trimmed");
}

#[test]
fn blocking_moves_the_wait_and_suits_senders_that_can_wait() {
    for seed in 1..=SEEDS {
        let run = outcome("queue", &format!("seed={seed}&timeout=20000"));
        assert_eq!(run.figure("block_queued"), 20.0);
        assert_eq!(run.figure("block_blocked"), run.figure("buffer_queued") - 20.0);
        assert_eq!(run.figure("block_completed"), run.figure("buffer_completed"));
        assert_eq!(run.figure("block_rejected") + run.figure("block_lost"), 0.0);
    }
    // (30 − 20) × 8 = 80 wait, and the spare 8 a second drain them well before the end.
    assert_eq!(
        outcome("queue", "timeout=20000&peak=30").says(),
        ["buffer-calm", "shed-costs", "block-patient"]
    );
}

#[test]
fn the_explanation_follows_the_run() {
    assert_eq!(outcome("queue", "peak=15&places=60").says(), ["buffer-calm", "bound-unused"]);
    // 80 places are 4 s of work.
    assert_eq!(outcome("queue", "order=lifo&places=80").says()[..2], ["buffer-newest", "shed-deep"]);
}

#[test]
fn a_backlog_that_outlasts_the_run_is_not_called_calm() {
    // The spike leaves (60 − 20) × 8 = 320, and the last 25 s drain (20 − 12) × 25 = 200 of them.
    let settings = "timeout=20000&peak=60";
    assert!((mean(settings, "buffer_unfinished") - 120.0).abs() < 25.0);
    assert_eq!(outcome("queue", settings).says(), ["buffer-behind", "shed-costs", "block-behind"]);
}

#[test]
fn every_request_is_accounted_for() {
    for settings in ["", "timeout=20000&peak=60", "order=lifo&timeout=20000"] {
        let run = outcome("queue", settings);
        let fates = ["completed", "rejected", "lost", "unfinished"];
        let counted: f64 = fates.iter().map(|fate| run.figure(&format!("buffer_{fate}"))).sum();
        assert_eq!(counted, run.figure("offered"), "{settings}");
    }
}
