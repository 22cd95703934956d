//! A learner's token bucket as one more lane of the `boundary-burst` lab.

use serde::Serialize;
use tsify::Tsify;

use super::host::Host;
use super::report::Fault;
use super::subject::Subject;
use super::token_bucket::adapter::{self, Answer};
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
    let subject = &mut Subject::new(host);
    let start = |subject: &mut Subject| {
        subject.start_test()?;
        adapter::create(subject, limit, refill_per_second, 0)
    };

    start(subject)?;
    let fates = arrivals.iter().map(|&at| Ok(take(subject, at)?.allowed.then_some(at)));
    let fates = fates.collect::<Result<Vec<_>, Fault>>()?;
    start(subject)?;
    let lane = LimiterLane::observed("own", fates, probe(subject)?);
    Ok(OwnLane { capacity: limit, refill_per_second, lane })
}

/// The contract's clock has only whole milliseconds.
fn take(subject: &mut Subject, at: Instant) -> Result<Answer, Fault> {
    adapter::take(subject, 0, "client", at.as_micros() / 1000)
}

fn decide(subject: &mut Subject, at: Instant) -> Result<Decision, Fault> {
    let answer = take(subject, at)?;
    if answer.allowed {
        return Ok(Decision::Allow);
    }
    let wait_ms = answer.retry_after_ms.ceil() as u64;
    Ok(Decision::Deny { retry_after: Span::from_millis(wait_ms.clamp(1, WINDOW.as_micros() / 1000)) })
}

/// What the lab's best strategy gets in a minute, if it believes the waits that it is told.
fn probe(subject: &mut Subject) -> Result<usize, Fault> {
    const GIVE_UP: Decision = Decision::Deny { retry_after: WINDOW };
    let mut calls = 0;
    let mut fault = None;
    let most = best_minute(&mut |at| {
        calls += 1;
        if calls > MOST_PROBES {
            return GIVE_UP;
        }
        decide(subject, at).unwrap_or_else(|found| {
            fault = Some(found);
            GIVE_UP
        })
    });
    fault.map_or(Ok(most), Err)
}
