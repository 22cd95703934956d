//! The lab `goodput`. Four workers at 400 ms are 10 requests a second, and the test ends at 40.

use super::outcome;

#[test]
fn without_shedding_goodput_collapses_and_with_it_holds_a_plateau() {
    for seed in 1..=12 {
        let run = outcome("goodput", &format!("seed={seed}&cost=0"));
        assert!(run.figure("plain_peak") > 8.0, "seed {seed}");
        assert!(run.figure("plain_goodput_at_double") < 0.5, "seed {seed}");
        assert_eq!(run.figure("plain_goodput"), 0.0);
        for figure in ["plain_throughput", "shed_goodput_at_double", "shed_goodput"] {
            assert!((run.figure(figure) - 10.0).abs() < 0.6, "{figure}, seed {seed}");
        }
        assert_eq!(run.figure("shed_false_positives"), 0.0);
        assert_eq!(run.says(), ["explain-collapse", "explain-plateau"]);
    }
}

#[test]
fn the_plateau_sags_by_what_rejections_cost() {
    for (seed, cost_ms) in (1..).zip([10.0, 20.0, 40.0, 50.0]) {
        // Each second, 4,000 ms of work = 400 × goodput + cost × (40 − goodput).
        let expected = (4000.0 - 40.0 * cost_ms) / (400.0 - cost_ms);
        let run = outcome("goodput", &format!("seed={seed}&cost={cost_ms}&timeout=5000"));
        assert!((run.figure("shed_goodput") - expected).abs() < 0.6, "{cost_ms} ms");
        assert_eq!(run.says()[1], "explain-sag");
    }
}

#[test]
fn shedding_too_eagerly_rejects_with_workers_free() {
    // Erlang's loss formula, for 2 places and 40 × 0.4 = 16 erlangs.
    let expected = 40.0 * (1.0 - 128.0 / (1.0 + 16.0 + 128.0));
    let run = outcome("goodput", "limit=2&cost=0");
    assert!((run.figure("shed_goodput") - expected).abs() < 0.3);
    assert_eq!(run.figure("shed_false_positives"), run.figure("shed_rejected"));
    assert_eq!(run.says()[1], "explain-eager");
}

#[test]
fn a_limit_whose_queue_outlasts_the_timeout_saves_nothing() {
    // 48 in hand at 10 a second is 4.8 s.
    let run = outcome("goodput", "limit=48");
    assert!(run.figure("shed_goodput") < 0.1);
    assert_eq!(run.says()[1], "explain-lax");
}

#[test]
fn retries_multiply_the_cost_of_saying_no() {
    // Nearly 120 rejections a second at 40 ms are more than four workers have.
    let run = outcome("goodput", "attempts=3&cost=40");
    assert!(run.figure("shed_load") > 110.0 && run.figure("shed_goodput") < 1.0);
    assert_eq!(run.says()[1..], ["explain-swamped", "explain-retries"]);
}

#[test]
fn the_explanation_fits_the_figures_at_every_limit_and_cost() {
    for limit in [1, 3, 4, 8, 20] {
        for (cost, attempts) in [(0, 1), (5, 2), (100, 1), (100, 3)] {
            let settings = format!("limit={limit}&cost={cost}&attempts={attempts}");
            let run = outcome("goodput", &settings);
            let is_true = match run.says()[1] {
                "explain-plateau" => run.figure("shed_goodput") > 9.0,
                "explain-eager" => run.figure("shed_false_positives") >= 1.0,
                "explain-no-queue" => limit == 4 && run.figure("shed_false_positives") == 0.0,
                "explain-lax" => limit == 20,
                _ => cost > 0,
            };
            assert!(is_true, "{settings}: {}", run.says()[1]);
        }
    }
}
