//! Chains and fan-out.

use goodput::sim::Outcome::{Completed, Failed, TimedOut};
use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{burst, fixed, ms, run};

#[test]
fn attempts_multiply_from_layer_to_layer() {
    for (attempts, layers, at_the_bottom) in [(3, 4, 81), (4, 3, 64), (3, 5, 243)] {
        let policy = json!({ "retry": { "attempts": attempts } });
        let below = |layer| {
            let failure_rate = u8::from(layer == layers - 1);
            json!({ "policy": policy, "server": { "service": fixed(1), "failure_rate": failure_rate } })
        };
        let run = run(scenario! {
            "seconds": 1, "arrivals": burst(1), "policy": policy, "server": { "service": fixed(1) },
            "downstream": (1..layers).map(below).collect::<Vec<_>>(),
        });
        assert_eq!((run.total.layers[layers - 1].arrived, run.total.requests().failed), (at_the_bottom, 1));
    }
}

#[test]
fn a_worker_is_held_while_it_waits_for_the_layer_below() {
    let run = run(scenario! {
        "seconds": 1, "arrivals": burst(2), "server": { "service": fixed(10) },
        "downstream": [{ "server": { "workers": 9, "service": fixed(30) } }],
    });
    assert_eq!((run.endings(), run.total.useful_work), (vec![(40, Completed), (80, Completed)], ms(80)));
}

#[test]
fn a_deadline_passed_on_stops_work_two_layers_down() {
    let bottom = |margin: Value| {
        let server =
            |workers| json!({ "workers": workers, "service": fixed(10), "deadline_margin_ms": margin });
        let run = run(scenario! {
            "seconds": 1, "arrivals": burst(5), "policy": { "timeout_ms": 45 }, "server": server(5),
            "downstream": [{ "server": server(5) }, { "server": server(1) }],
        });
        assert_eq!(run.endings()[..2], [(30, Completed), (40, Completed)]);
        (run.total.layers[2].started, run.endings()[4])
    };
    assert_eq!(bottom(Value::Null), (5, (45, TimedOut)));
    assert_eq!(bottom(json!(0)), (3, (45, TimedOut)));
    assert_eq!(bottom(json!(10)), (2, (35, Failed)));
}

#[test]
fn a_fan_out_waits_for_its_slowest_call_and_fails_if_any_does() {
    let with_room_for = |capacity| {
        let leaf = json!({ "workers": 2, "service": fixed(10), "queue": { "capacity": capacity } });
        let run = run(scenario! {
            "seconds": 1, "arrivals": burst(1), "server": { "service": fixed(1) },
            "downstream": [{ "fan_out": 5, "server": leaf }],
        });
        (run.endings()[0], run.total.useful_work, run.total.wasted_work)
    };
    assert_eq!(with_room_for(3), ((31, Completed), ms(51), ms(0)));
    assert_eq!(with_room_for(2), ((21, Failed), ms(0), ms(41)));
}
