use goodput::lab::labs::tail::{LAB, play};
use goodput::lab::{Bench, LabRun};

use crate::{Outcome, outcome};

fn seeds(settings: &str) -> impl Iterator<Item = Outcome> {
    (1..=5).map(move |seed| outcome("tail", &format!("seed={seed}&{settings}")))
}

fn assert_near(run: &Outcome, figure: &str, expected: f64, within: f64) {
    assert!(
        (run.figure(figure) - expected).abs() <= within,
        "{figure} is not {expected}: {:?}",
        run.0.figures
    );
}

#[test]
fn one_slow_call_in_a_hundred_slows_most_wide_requests() {
    for (width, within) in [(1, 0.4), (100, 5.0)] {
        for run in seeds(&format!("width={width}")) {
            assert_near(&run, "slow_percent", 100.0 * (1.0 - 0.99_f64.powi(width)), within);
        }
    }
}

#[test]
fn a_hedge_near_the_p95_takes_the_stalls_out_of_the_p99() {
    for run in seeds("width=40") {
        assert!(run.figure("plain_p99_ms") > 200.0 && run.figure("hedged_p99_ms") < 130.0);
        assert_near(&run, "extra_percent", 1.0 + 99.0 * (-3.0_f64).exp(), 0.4);
        assert_eq!(run.says(), ["explain-stalls", "explain-cut"]);
    }
}

#[test]
fn an_exponential_tail_gains_little() {
    for run in seeds("width=1&stalls=off") {
        assert_near(&run, "plain_p99_ms", 46.05, 3.5);
        assert_near(&run, "hedged_p99_ms", 38.0, 2.0);
        assert_eq!(run.says(), ["explain-smooth", "explain-little"]);
    }
}

#[test]
fn a_frozen_threshold_multiplies_the_load_in_a_slowdown() {
    // 5% are slower than the p95, so at k times the latency 0.05^(1/k) are.
    for (slowdown, expected) in [(2, 22.4), (4, 47.3)] {
        for run in seeds(&format!("width=5&stalls=off&slowdown={slowdown}")) {
            assert_near(&run, "extra_percent", expected, 0.9);
            assert_eq!(run.says()[2], "explain-frozen");
        }
    }
    assert_eq!(outcome("tail", "after=10").says()[2], "explain-early");
}

#[test]
fn a_budget_or_a_live_threshold_holds_the_load_down() {
    for (cure, expected, says) in [("budget=10", 10.0, "explain-capped"), ("live=on", 5.0, "explain-live")] {
        for run in seeds(&format!("width=5&slowdown=4&{cure}")) {
            assert_near(&run, "extra_percent", expected, 0.3);
            assert_eq!(run.says()[2], says);
        }
    }
}

#[test]
fn each_curve_passes_through_its_p99() {
    let picture = play(&LabRun::new(&LAB), &mut Bench::default()).unwrap().picture;
    let two_nines = picture.nines.0.iter().position(|&nines| nines == 2.0).unwrap();
    for side in picture.sides {
        assert_eq!((side.curve.0.len(), side.curve.0[two_nines]), (picture.nines.0.len(), side.p99));
    }
}
