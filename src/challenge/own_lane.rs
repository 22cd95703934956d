//! A learner's token bucket as one more lane of the `boundary-burst` lab.

use serde::Serialize;
use tsify::Tsify;

use super::host::Argument::Number;
use super::host::Host;
use super::report::Fault;
use super::token_bucket::hosted::Hosted;
use super::token_bucket::subject::{Answer, Subject};
use crate::clock::{Instant, Span};
use crate::lab::labs::boundary_burst::{LimiterLane, WINDOW, best_minute};
use crate::limiter::Decision;

/// Ends the search for the best minute if a limiter never says no. A right one needs about 600.
const MOST_PROBES: usize = 999;

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OwnLane {
    pub capacity: u32,
    pub refill_per_second: f64,
    pub lane: LimiterLane,
}

/// Sends `arrivals`, on one key, to a limiter set to `limit` a minute.
pub fn play(host: &mut dyn Host, limit: u32, arrivals: &[Instant]) -> Result<OwnLane, Fault> {
    // The contract allows three decimals. Rounded up, a right bucket would seem to beat the lab's own.
    let refill_per_second = (f64::from(limit) * 1000.0 / WINDOW.as_secs_f64()).floor() / 1000.0;
    let start = |host: &mut dyn Host| {
        host.reset()?;
        host.call("create", &[limit.into(), refill_per_second, 0.0].map(Number))
    };

    start(host)?;
    let fates = arrivals.iter().map(|&at| Ok(take(host, at)?.allowed.then_some(at)));
    let fates = fates.collect::<Result<Vec<_>, Fault>>()?;
    start(host)?;
    let lane = LimiterLane::observed("own", fates, probe(host)?);
    Ok(OwnLane { capacity: limit, refill_per_second, lane })
}

/// The contract's clock has only whole milliseconds.
fn take(host: &mut dyn Host, at: Instant) -> Result<Answer, Fault> {
    Hosted(host).take(0, "client", at.as_micros() / 1000)
}

fn decide(host: &mut dyn Host, at: Instant) -> Result<Decision, Fault> {
    let answer = take(host, at)?;
    if answer.allowed {
        return Ok(Decision::Allow);
    }
    let wait_ms = answer.retry_after_ms.ceil() as u64;
    Ok(Decision::Deny { retry_after: Span::from_millis(wait_ms.clamp(1, WINDOW.as_micros() / 1000)) })
}

/// What the lab's best strategy gets in a minute, if it believes the waits that it is told.
fn probe(host: &mut dyn Host) -> Result<usize, Fault> {
    const GIVE_UP: Decision = Decision::Deny { retry_after: WINDOW };
    let (mut calls, mut fault) = (0, None);
    let most = best_minute(&mut |at| {
        calls += 1;
        if calls > MOST_PROBES {
            return GIVE_UP;
        }
        decide(host, at).unwrap_or_else(|found| {
            fault = Some(found);
            GIVE_UP
        })
    });
    fault.map_or(Ok(most), Err)
}
