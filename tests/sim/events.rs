//! Outages, pauses, slowdowns and changes of settings.

use goodput::sim::Outcome::{Completed, Failed, Rejected, TimedOut};
use goodput::sim::{Outcome, Reason};
use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{burst, fixed, run, steady};

/// Requests come at 0, 100, 200 and 300 ms, to one worker who takes 150 ms.
fn endings(events: Value) -> Vec<(u64, Outcome)> {
    let client = |index| json!({ "name": format!("c{index}"), "arrivals": crate::burst_at(f64::from(index) / 10.0, 1) });
    let clients = [0, 1, 2, 3].map(client);
    run(scenario! { "seconds": 5, "clients": clients, "server": { "service": fixed(150) }, "events": events })
        .endings()
}

fn completed(ends: [u64; 4]) -> [(u64, Outcome); 4] {
    ends.map(|millis| (millis, Completed))
}

#[test]
fn an_outage_fails_the_work_in_hand_and_refuses_the_waiting_and_the_new() {
    let refused = Rejected(Reason::Outage);
    assert_eq!(
        endings(json!([{ "kind": "outage", "at_seconds": 0.12, "for_seconds": 0.18 }])),
        [(150, Failed), (120, refused), (200, refused), (450, Completed)]
    );
}

#[test]
fn a_server_that_is_down_makes_no_call_below() {
    let run = run(scenario! {
        "seconds": 1, "arrivals": burst(1), "server": { "service": fixed(100) },
        "downstream": [{ "server": { "service": fixed(100) } }],
        "events": [{ "kind": "outage", "at_seconds": 0.05, "for_seconds": 0.1 }],
    });
    assert_eq!((run.endings(), run.total.layers[1].arrived), (vec![(100, Failed)], 0));
}

#[test]
fn a_pause_loses_nothing() {
    let pause = json!([{ "kind": "pause", "at_seconds": 0.12, "for_seconds": 0.88 }]);
    assert_eq!(endings(pause), completed([150, 1150, 1300, 1450]));
}

#[test]
fn a_slowdown_stretches_the_work_that_starts_in_it_and_two_multiply() {
    let slow = |factor, seconds| json!({ "kind": "slowdown", "factor": factor, "at_seconds": 0.1, "for_seconds": seconds });
    assert_eq!(endings(json!([slow(2, 0.4)])), completed([150, 450, 750, 900]));
    assert_eq!(endings(json!([slow(2, 1.0), slow(3, 0.1)])), completed([150, 1050, 1350, 1500]));
}

#[test]
fn new_workers_start_at_once() {
    let server = json!({ "workers": 3, "service": fixed(50) });
    let change = json!([{ "kind": "set_server", "at_seconds": 0.12, "server": server }]);
    assert_eq!(endings(change), completed([150, 170, 250, 350]));
}

#[test]
fn a_new_age_limit_applies_to_those_already_waiting() {
    let server = json!({ "service": fixed(150), "queue": { "max_age_ms": 10 } });
    let change = json!([{ "kind": "set_server", "at_seconds": 0.12, "server": server }]);
    assert_eq!(endings(change)[1], (120, Rejected(Reason::TooOld)));
}

#[test]
fn a_new_policy_applies_to_later_attempts_of_the_client_it_names() {
    let change = |client: Value| json!([{ "kind": "set_policy", "at_seconds": 0.2, "client": client, "policy": { "timeout_ms": 20 } }]);
    assert_eq!(endings(change(Value::Null))[1..], [(300, Completed), (220, TimedOut), (320, TimedOut)]);
    assert_eq!(endings(change(json!("c2")))[1..], [(300, Completed), (220, TimedOut), (600, Completed)]);
}

#[test]
fn a_change_refills_neither_a_limiter_nor_a_budget() {
    let limit = json!({ "kind": "token_bucket", "per_second": 0.001, "capacity": 3 });
    let server = |workers| json!({ "workers": workers, "service": fixed(1), "limit": limit });
    let policy =
        |attempts| json!({ "retry": { "attempts": attempts, "budget": { "ratio": 0, "reserve": 2 } } });
    let run = run(scenario! {
        "seconds": 2, "arrivals": steady(10), "server": server(1), "policy": policy(2),
        "events": [
            { "kind": "set_server", "at_seconds": 1, "server": server(2) },
            { "kind": "set_policy", "at_seconds": 1, "policy": policy(3) },
        ],
    });
    assert_eq!((run.total.requests().completed, run.total.layers[0].retries), (3, 2));
}
