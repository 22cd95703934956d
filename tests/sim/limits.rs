//! A run that outgrows its limits stops, and says which and when.

use goodput::clock::Instant;
use goodput::sim::{Limits, Simulation, Stop};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{burst, fixed, steady};

#[test]
fn a_retry_storm_into_an_unbounded_queue_stops_at_the_limit_in_flight() {
    let scenario = scenario! {
        "seconds": 60, "arrivals": burst(100), "server": { "service": fixed(60_000) },
        "policy": { "timeout_ms": 10, "retry": { "attempts": 1_000_000 } },
    };
    let mut storm = Simulation::new(scenario).with_limits(Limits { in_flight: 1_000, ..Limits::default() });
    // 100 more attempts every 10 ms.
    let stop = Err(Stop::InFlight { limit: 1_000, at: Instant::from_millis(100) });
    assert_eq!(storm.run(), stop);
    assert_eq!(storm.run(), stop);
    assert_eq!(storm.figures().layers[0].arrived, 1_001);

    assert_eq!(storm.advance_to(Instant::from_millis(99)), Ok(()));
    assert_eq!(storm.figures().layers[0].arrived, 1_000);
    assert_eq!(storm.run(), stop);
}

#[test]
fn a_storm_within_one_instant_stops_at_the_limit_on_steps_and_can_be_paused() {
    let scenario = scenario! {
        "seconds": 60, "arrivals": burst(100), "server": { "service": fixed(1), "max_in_flight": 0 },
        "policy": { "retry": { "attempts": 1_000_000 } },
    };
    let mut storm = Simulation::new(scenario).with_limits(Limits { steps: 10_000, ..Limits::default() });
    assert_eq!(storm.advance_within(storm.end(), 100), Ok(false));
    assert!((100..110).contains(&storm.steps()));
    assert_eq!(storm.run(), Err(Stop::Steps { limit: 10_000, at: Instant::EPOCH }));
    assert!(storm.steps() < 10_010);
}

#[test]
fn a_long_calm_run_stays_within_a_small_limit_in_flight() {
    let scenario = scenario! {
        "seconds": 100, "arrivals": steady(100), "server": { "service": fixed(5) },
        "policy": { "timeout_ms": 60_000 },
    };
    let mut calm = Simulation::new(scenario).with_limits(Limits { in_flight: 1, ..Limits::default() });
    assert_eq!(calm.run().unwrap().requests().completed, 10_000);
}

#[test]
fn the_largest_times_do_not_overflow() {
    let longest = 2_592_000_000_u64;
    let slowdown =
        serde_json::json!({ "kind": "slowdown", "factor": 1e6, "at_seconds": 0, "for_seconds": 2_592_000 });
    let scenario = scenario! {
        "seconds": 2_592_000, "arrivals": burst(3), "events": [slowdown, slowdown],
        "server": { "workers": 9, "service": { "kind": "pareto", "mean_ms": longest, "shape": 1.01 } },
        "policy": { "timeout_ms": longest, "deadline_ms": longest, "hedge": { "after_ms": longest / 2 } },
    };
    let total = Simulation::new(scenario).with_periods(1_000).run().unwrap();
    assert_eq!((total.requests().timed_out, total.layers[0].hedges), (3, 3));
    assert_eq!(total.mean(total.layers[0].busy), 4.5);
}
