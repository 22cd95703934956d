//! Picking a replica, connection limits and health checks.

use goodput::sim::Outcome::{Completed, Rejected};
use goodput::sim::Reason;
use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{Run, burst, fixed, millis, run, steady};

fn by_replica<const REPLICAS: usize>(run: &Run) -> [usize; REPLICAS] {
    std::array::from_fn(|index| run.visits(0).filter(|visit| visit.replica == Some(index as u16)).count())
}

fn health_changes(run: &Run) -> Vec<(u64, usize, bool)> {
    run.trace.health.iter().map(|change| (millis(change.at), change.replica, change.healthy)).collect()
}

#[test]
fn past_the_connection_limit_requests_wait_in_the_surge_queue_or_spill_over() {
    let last_three = |surge_queue| {
        let balancer = json!({ "max_connections": 2, "surge_queue": surge_queue });
        let run = run(scenario! {
            "seconds": 1, "arrivals": burst(7),
            "server": { "replicas": 2, "workers": 9, "service": fixed(10), "balancer": balancer },
        });
        assert_eq!(run.total.layers[0].busy.peak, 4);
        run.endings().split_off(4)
    };
    let spilt = (0, Rejected(Reason::Spillover));
    assert_eq!(last_three(0), [spilt; 3]);
    assert_eq!(last_three(2), [(20, Completed), (20, Completed), spilt]);
}

#[test]
fn least_connections_steers_round_a_stuck_replica_and_round_robin_does_not() {
    for (pick, shares) in [("round_robin", [25, 25]), ("least_connections", [1, 49])] {
        let run = run(scenario! {
            "seconds": 1, "arrivals": steady(50),
            "server": { "replicas": 2, "service": fixed(10), "balancer": { "pick": pick } },
            "events": [{ "kind": "pause", "at_seconds": 0, "for_seconds": 1, "replica": 0 }],
        });
        assert_eq!(by_replica(&run), shares);
    }
}

#[test]
fn every_way_of_picking_spreads_a_dead_replicas_share_evenly() {
    for pick in ["round_robin", "least_connections", "random"] {
        let run = run(scenario! {
            "seconds": 10, "arrivals": { "kind": "bursts", "size": 3000, "at_seconds": 5 },
            "server": { "replicas": 4, "service": fixed(1), "balancer": { "pick": pick, "health_check": {} } },
            "events": [{ "kind": "outage", "at_seconds": 0, "for_seconds": 10, "replica": 0 }],
        });
        let [dead, rest @ ..] = by_replica::<4>(&run);
        // Four standard deviations of a fair draw.
        assert!(dead == 0 && rest.iter().all(|count| count.abs_diff(1000) <= 104), "{pick}: {rest:?}");
    }
}

#[test]
fn health_checks_take_a_replica_out_and_bring_it_back() {
    let run = run(scenario! {
        "seconds": 10, "arrivals": steady(10),
        "server": { "replicas": 2, "service": fixed(10), "balancer": { "health_check": { "healthy_after": 3 } } },
        "events": [{ "kind": "outage", "at_seconds": 0.5, "for_seconds": 4, "replica": 1 }],
    });
    assert_eq!(health_changes(&run), [(2000, 1, false), (7001, 1, true)]);
    // Every other request from 0.5 s to 1.9 s.
    assert_eq!(run.rejections(Reason::Outage), 8);
}

/// Three replicas of 100 a second share 250 a second, until one is lost.
fn after_losing_a_replica(check: Value) -> Run {
    run(scenario! {
        "seconds": 12, "arrivals": steady(250),
        "server": { "replicas": 3, "service": fixed(10), "balancer": { "health_check": check } },
        "events": [{ "kind": "outage", "at_seconds": 0, "for_seconds": 12, "replica": 0 }],
    })
}

#[test]
fn health_checks_that_queue_take_out_the_busy_replicas_too() {
    // From 1 s each queue grows by 250 ms a second. The check sent at 3 s waits 500 ms, and fails.
    let check = |first| json!({ "timeout_ms": 400, "unhealthy_after": 1, "first": first });
    let cascade = after_losing_a_replica(check(false));
    assert_eq!(health_changes(&cascade)[..3], [(1000, 0, false), (3400, 1, false), (3400, 2, false)]);
    assert!(cascade.rejections(Reason::NoHealthyServer) >= 150);

    let spared = after_losing_a_replica(check(true));
    assert_eq!(health_changes(&spared), [(1000, 0, false)]);
    assert_eq!((spared.rejections(Reason::NoHealthyServer), spared.total.layers[0].healthy_replicas), (0, 2));
}
