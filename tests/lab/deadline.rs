//! The database does 20 a second, and is first reached after 0.5 s: about 385 answers in the 20 s.

use crate::{Outcome, outcome};

fn runs(settings: &str) -> impl Iterator<Item = Outcome> {
    (1..=10).map(move |seed| outcome("deadline", &format!("seed={seed}&{settings}")))
}

#[test]
fn a_deadline_turns_work_for_nobody_into_answers() {
    // At 30 a second the wait grows by 0.5 s a second, and uses the spare 1.3 s after about 80 requests.
    for run in runs("load=30") {
        let answered = run.figure("blind_completed") + run.figure("blind_wasted");
        assert!((365.0..405.0).contains(&answered), "{answered}");
        assert!(run.figure("blind_completed") < 160.0);
        assert!(run.figure("heeded_completed") > 0.95 * answered);
        assert_eq!(run.says(), ["blind-wastes", "heeded-cures"]);
    }
}

#[test]
fn with_no_margin_work_starts_in_time_and_ends_too_late() {
    for run in runs("load=30&margin=0") {
        assert!(run.figure("heeded_wasted") > run.figure("heeded_completed"));
        assert!(run.figure("best_margin_ms") > 200.0, "a query takes 200 ms on average");
        assert_eq!(run.says()[1], "heeded-thin");
    }
}

#[test]
fn a_margin_as_long_as_the_timeout_drops_everything() {
    for run in runs("load=10&margin=2000") {
        assert_eq!(run.figure("heeded_dropped"), run.figure("offered"));
        assert_eq!(run.says(), ["blind-calm", "heeded-wide"]);
    }
}

#[test]
fn at_half_load_the_deadline_changes_nothing() {
    for run in runs("load=10") {
        assert_eq!(run.figure("heeded_completed"), run.figure("blind_completed"));
        assert_eq!(run.says(), ["blind-calm", "heeded-same"]);
    }
}
