//! Attempts multiply down the layers, unless one layer retries or a budget holds them.

use crate::{Outcome, outcome};

fn tree(settings: &str) -> Outcome {
    outcome("retry-tree", settings)
}

#[test]
fn four_layers_of_three_attempts_make_81_calls_on_any_seed() {
    for seed in 1..=5 {
        let run = tree(&format!("seed={seed}"));
        assert_eq!(["calls", "load", "requests"].map(|name| run.figure(name)), [81.0, 81.0, 200.0]);
        assert_eq!(run.figure("tree_calls"), 3.0 + 9.0 + 27.0 + 81.0);
        assert_eq!(run.0.prediction.answer, 81.0);
    }
}

#[test]
fn the_tree_is_attempts_to_the_power_of_layers() {
    for (attempts, layers, calls) in [(4, 3, 64.0), (3, 5, 243.0), (4, 5, 1024.0), (1, 5, 1.0), (2, 1, 2.0)] {
        let run = tree(&format!("attempts={attempts}&layers={layers}"));
        assert_eq!([run.figure("calls"), run.figure("load")], [calls; 2]);
    }
}

#[test]
fn one_retrying_layer_makes_three_calls_and_the_last_spares_those_above() {
    for (who, tree_calls) in [("client", 4.0 * 3.0), ("last", 3.0 + 3.0)] {
        let run = tree(&format!("where={who}"));
        let figures = ["calls", "load", "tree_calls", "unchecked"].map(|name| run.figure(name));
        assert_eq!(figures, [3.0, 3.0, tree_calls, 81.0]);
    }
}

#[test]
fn a_budget_adds_a_tenth_and_its_reserve_at_each_layer() {
    let run = tree("budget=on");
    assert_eq!(run.figure("calls"), 1.0 + 4.0 * 2.0);
    let most = (0..4).fold(200.0, |calls, _| calls * 1.1 + 2.0) / 200.0;
    assert!((1.1_f64.powi(4)..=most).contains(&run.figure("load")), "{}", run.figure("load"));
}

/// With failure chance p and n attempts, the mean is (1 − pⁿ)/(1 − p), and 1 − pⁿ succeed.
#[test]
fn partial_failure_follows_the_geometric_sum() {
    for (who, attempts) in [("last", 3), ("every", 81)] {
        let runs: Vec<_> =
            (1..=30).map(|seed| tree(&format!("failure=50&where={who}&seed={seed}"))).collect();
        let mean = |name| runs.iter().map(|run| run.figure(name)).sum::<f64>() / 30.0;
        let succeeding = 1.0 - 0.5_f64.powi(attempts);
        assert!((mean("load") - succeeding / 0.5).abs() < 0.08, "{}", mean("load"));
        assert!((mean("succeeded") - 200.0 * succeeding).abs() < 4.0);
        assert!((mean("unaided") - 100.0).abs() < 6.0);
    }
}

#[test]
fn the_explanation_follows_the_run() {
    for (settings, says) in [
        ("", &["explain-multiplied", "explain-futile"][..]),
        ("where=last", &["explain-one-layer", "explain-spared"]),
        ("layers=1", &["explain-one-layer", "explain-futile"]),
        ("budget=on&failure=50", &["explain-budget", "explain-spared", "explain-rescued"]),
        ("failure=10", &["explain-stacked", "explain-rescued"]),
        ("failure=0", &["explain-healthy"]),
        ("attempts=1", &["explain-no-retries"]),
    ] {
        assert_eq!(tree(settings).says(), says, "{settings}");
    }
}
