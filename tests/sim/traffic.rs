//! Each shape of traffic sends what it says.

use goodput::sim::Simulation;
use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{fixed, run, steady};

/// In each of four seconds.
fn offered(arrivals: Value) -> Vec<u64> {
    let scenario = scenario! { "seconds": 4, "arrivals": arrivals, "server": { "service": fixed(0) } };
    let mut simulation = Simulation::new(scenario).with_periods(4);
    simulation.run().unwrap();
    simulation.periods().iter().map(|period| period.requests().offered).collect()
}

/// A Poisson count's variance is its mean.
#[track_caller]
fn assert_poisson(counts: Vec<u64>, means: &[f64]) {
    assert_eq!(counts.len(), means.len());
    for (&count, mean) in counts.iter().zip(means) {
        assert!((count as f64 - mean).abs() <= 4.0 * mean.sqrt(), "{counts:?} should be about {means:?}");
    }
}

#[test]
fn constant_traffic_and_bursts_are_exact() {
    assert_eq!(offered(steady(7)), [7; 4]);
    assert_eq!(offered(steady(0)), [0; 4]);
    assert_eq!(offered(crate::burst_at(2.0, 30)), [0, 0, 30, 0]);
    let bursts = json!({ "kind": "bursts", "size": 5, "every_ms": 750, "at_seconds": 1 });
    assert_eq!(offered(bursts), [0, 10, 5, 5]);
}

#[test]
fn random_traffic_follows_the_area_under_its_rate() {
    assert_poisson(offered(json!({ "kind": "poisson", "per_second": 5000 })), &[5000.0; 4]);
    assert_poisson(offered(json!({ "kind": "poisson", "per_second": 0 })), &[0.0; 4]);
    let ramp = |from, to| offered(json!({ "kind": "ramp", "from_per_second": from, "to_per_second": to }));
    assert_poisson(ramp(0, 8000), &[1000.0, 3000.0, 5000.0, 7000.0]);
    assert_poisson(ramp(8000, 0), &[7000.0, 5000.0, 3000.0, 1000.0]);
    let spike = json!({
        "kind": "spike", "per_second": 1000, "peak_per_second": 9000, "at_seconds": 1, "for_seconds": 1.5,
    });
    assert_poisson(offered(spike), &[1000.0, 9000.0, 5000.0, 1000.0]);
    let series = json!({ "kind": "series", "step_seconds": 1, "per_second": [2000, 0, 6000] });
    assert_poisson(offered(series), &[2000.0, 0.0, 6000.0, 0.0]);
}

#[test]
fn gaps_shorter_than_a_tick_still_add_up() {
    let run = run(scenario! {
        "seconds": 0.002, "arrivals": { "kind": "poisson", "per_second": 5e6 }, "server": { "service": fixed(0) },
    });
    assert_poisson(vec![run.total.requests().offered], &[10_000.0]);
}

#[test]
fn operations_are_mixed_by_share_and_charged_by_cost() {
    let operations = json!([{ "name": "read", "share": 3 }, { "name": "write", "cost": 5 }]);
    let run = run(scenario! {
        "seconds": 80, "clients": [{ "name": "app", "arrivals": steady(100), "operations": operations }],
        "server": { "service": fixed(1) },
    });
    assert_poisson(run.total.flows.iter().map(|flow| flow.offered).collect(), &[6000.0, 2000.0]);
    for (flow, each_ms) in run.total.flows.iter().zip([1, 5]) {
        assert_eq!(flow.latency, crate::ms(each_ms * flow.offered));
    }
}

#[test]
fn a_closed_loop_never_has_more_in_flight_than_users() {
    let run = run(scenario! {
        "seconds": 10.005, "arrivals": { "kind": "closed", "users": 5 }, "server": { "service": fixed(10) },
    });
    assert_eq!((run.total.in_flight.peak, run.total.requests().completed), (5, 1000));
    assert_eq!(run.total.completed_latency.max, crate::ms(50));
}
