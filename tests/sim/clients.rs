//! Timeouts, retries, budgets, hedges and breakers, in runs small enough to work out by hand.

use goodput::sim::Outcome::{Completed, Failed, Rejected, TimedOut};
use goodput::sim::Reason;
use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{Run, burst, fixed, ms, run, steady};

fn against_failure(arrivals: Value, policy: Value) -> Run {
    run(scenario! {
        "seconds": 10, "arrivals": arrivals, "policy": policy,
        "server": { "service": fixed(0), "failure_rate": 1 },
    })
}

#[test]
fn an_answer_on_the_dot_is_in_time_and_work_goes_on_for_those_who_left() {
    let run = run(scenario! {
        "seconds": 1, "arrivals": burst(4), "policy": { "timeout_ms": 20 }, "server": { "service": fixed(10) },
    });
    assert_eq!(run.endings(), [(10, Completed), (20, Completed), (20, TimedOut), (20, TimedOut)]);
    let total = run.total;
    assert_eq!(
        (total.throughput_per_second(), total.goodput_per_second(), total.layers[0].late),
        (4.0, 2.0, 2)
    );
    assert_eq!((total.useful_work, total.wasted_work, total.wasted_share()), (ms(20), ms(20), 0.5));
}

#[test]
fn a_deadline_covers_all_the_attempts() {
    let run = run(scenario! {
        "seconds": 1, "arrivals": burst(1), "server": { "service": fixed(100) },
        "policy": { "timeout_ms": 20, "deadline_ms": 50, "retry": { "attempts": 9 } },
    });
    assert_eq!((run.sent(0), run.endings()), (vec![0, 20, 40], vec![(50, TimedOut)]));
    assert_eq!((run.total.load_per_second(), run.total.wasted_work), (3.0, ms(300)));
}

#[test]
fn retries_back_off_up_to_the_cap() {
    let backoff = json!({ "kind": "exponential", "base_ms": 100, "cap_ms": 300 });
    let run = against_failure(burst(1), json!({ "retry": { "attempts": 5, "backoff": backoff } }));
    assert_eq!((run.sent(0), run.endings()), (vec![0, 100, 300, 600, 900], vec![(900, Failed)]));
}

#[test]
fn a_budget_holds_a_threefold_load_to_a_tenth_more() {
    let load = |budget: Value| {
        let policy = json!({ "retry": { "attempts": 3, "budget": budget } });
        against_failure(steady(100), policy).total.layers[0].arrived
    };
    assert_eq!(load(Value::Null), 3000);
    assert_eq!(load(json!({ "ratio": 0.1, "reserve": 0 })), 1100);
    assert_eq!(load(json!({ "ratio": 0, "reserve": 7 })), 1007);
}

#[test]
fn a_limiters_retry_after_is_rounded_up_and_obeyed_or_not() {
    let second_request = |obey| {
        run(scenario! {
            "seconds": 5, "arrivals": burst(2),
            "policy": { "retry": {
                "attempts": 3, "backoff": { "kind": "constant", "delay_ms": 100 }, "obey_retry_after": obey,
            } },
            "server": { "service": fixed(10), "limit": { "kind": "token_bucket", "per_second": 0.8, "capacity": 1 } },
        })
        .endings()[1]
    };
    assert_eq!(second_request(true), (2010, Completed));
    assert_eq!(second_request(false), (200, Rejected(Reason::RateLimited)));
}

#[test]
fn a_servers_own_retry_after_is_obeyed() {
    let run = run(scenario! {
        "seconds": 5, "arrivals": burst(2), "policy": { "retry": { "attempts": 2, "obey_retry_after": true } },
        "server": { "service": fixed(10), "max_in_flight": 1, "retry_after_seconds": 3 },
    });
    assert_eq!(run.endings(), [(10, Completed), (3010, Completed)]);
}

#[test]
fn a_hedge_goes_to_another_replica_and_the_loser_is_wasted() {
    let run = run(scenario! {
        "seconds": 1, "arrivals": burst(1), "policy": { "hedge": { "after_ms": 30 } },
        "server": { "service": fixed(10), "replicas": 2 },
        "events": [{ "kind": "slowdown", "factor": 10, "at_seconds": 0, "for_seconds": 1, "replica": 0 }],
    });
    assert_eq!((run.sent(0), run.endings()), (vec![0, 30], vec![(40, Completed)]));
    assert_eq!((run.total.useful_work, run.total.wasted_work), (ms(10), ms(100)));
}

#[test]
fn a_breaker_opens_sends_one_trial_at_a_time_and_closes_on_success() {
    let run = run(scenario! {
        "seconds": 3, "arrivals": steady(10), "server": { "service": fixed(10) },
        "policy": { "breaker": { "failures": 3, "window_ms": 1000, "open_ms": 1000 } },
        "events": [{ "kind": "outage", "at_seconds": 0, "for_seconds": 2 }],
    });
    assert_eq!(run.sent(0)[..6], [0, 100, 200, 1200, 2200, 2300]);
    assert_eq!((run.rejections(Reason::Outage), run.rejections(Reason::BreakerOpen)), (4, 18));
    assert_eq!(run.total.requests().completed, 8);
}
