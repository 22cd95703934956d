//! What retries, hedges and age limits come to over many requests.

use goodput::sim::Figures;
use serde_json::{Value, json};

use crate::estimate::{Runs, exponential, poisson};
use crate::fixed;

#[test]
fn independent_failures_take_a_geometric_sum_of_attempts() {
    for (chance, attempts) in [(0.5_f64, 3), (0.9, 5)] {
        let runs = Runs::of(scenario! {
            "seconds": 50, "arrivals": poisson(100.0), "policy": { "retry": { "attempts": attempts } },
            "server": { "workers": 100, "service": fixed(1), "failure_rate": chance },
        });
        let all_fail = chance.powi(attempts);
        let each = |count: u64, run: &Figures| count as f64 / run.requests().offered as f64;
        runs.mean("attempts", (1.0 - all_fail) / (1.0 - chance), 0.02, |run| {
            each(run.layers[0].arrived, run)
        });
        runs.mean("failed", all_fail, 0.07, |run| each(run.requests().failed, run));
    }
}

/// At twice the capacity of 100 a second, with a timeout of 1 s. The figures of one exponential worker
/// are μ(1 − (1 − μ/λ)e^(−μ(T − A))). The rest are from another simulator, and good to about ±1.
#[test]
fn an_age_limit_must_leave_room_for_the_service_time() {
    for (workers, service, slack, goodputs) in [
        (1, fixed(10), 1.0, [0.0, 20.0, 100.0, 100.0, 100.0]),
        (1, exponential(10.0), 0.0, [0.0, 50.0, 81.6060, 99.9977, 100.0]),
        (10, fixed(100), 1.0, [0.0, 0.0, 0.0, 100.0, 100.0]),
        (10, exponential(100.0), 1.0, [0.0, 9.0, 18.0, 67.0, 99.0]),
    ] {
        for (max_age_ms, goodput) in [None, Some(1000), Some(990), Some(900), Some(500)].iter().zip(goodputs)
        {
            let runs = Runs::of(scenario! {
                "seconds": 50, "arrivals": poisson(200.0), "policy": { "timeout_ms": 1000 },
                "server": { "workers": workers, "service": service, "queue": { "max_age_ms": max_age_ms } },
            });
            let name = format!("{workers} × {service}, dropping at {max_age_ms:?}");
            runs.near(&name, goodput, slack, 4.0, Figures::goodput_per_second);
        }
    }
}

#[track_caller]
fn assert_hedged(hedge: &Value, mean_ms: f64, share: f64) {
    let runs = Runs::of(scenario! {
        "seconds": 100, "arrivals": poisson(100.0), "policy": { "hedge": hedge },
        "server": { "workers": 1000, "service": exponential(mean_ms) },
    });
    let hedged = |run: &Figures| run.layers[0].hedges as f64 / run.requests().offered as f64;
    // A whole hedge more or less in the 9,000 requests of a run.
    runs.near("hedged", share, 1.0 / 9000.0, 0.05 * share, hedged);
}

/// 29.9573 ms is the p95 at a mean of 10 ms. At k times that mean, 0.05^(1/k) take longer.
#[test]
fn a_frozen_threshold_hedges_most_when_the_service_is_slow() {
    let frozen = json!({ "after_ms": 29.9573 });
    assert_hedged(&frozen, 20.0, 0.223607);
    assert_hedged(&frozen, 40.0, 0.472871);
}

#[test]
fn a_live_threshold_or_a_budget_holds_hedges_to_a_twentieth() {
    assert_hedged(&json!({ "after_ms": 29.9573, "percentile": 95 }), 40.0, 0.05);
    assert_hedged(&json!({ "after_ms": 29.9573, "budget": { "ratio": 0.05 } }), 40.0, 0.05);
}

/// The machine-repairman model: of 5 users who think for 50 ms, none is at the 10 ms server with the
/// chance B(5, 5) = 0.284868 of Erlang's formula.
#[test]
fn a_closed_loop_slows_down_with_its_server() {
    let runs = Runs::of(scenario! {
        "seconds": 200, "arrivals": { "kind": "closed", "users": 5, "think_ms": 50 },
        "server": { "service": exponential(10.0) },
    });
    runs.mean("throughput", 71.5132, 0.015, Figures::throughput_per_second);
}
