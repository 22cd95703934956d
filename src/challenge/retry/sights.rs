//! What a trial shows a retry loop doing, whether or not it was right.

use super::case::Chance;
use super::requirements::{BACKS_OFF, GROWS, OBEYS_A_HEADER, RETRIES, SLEEPS, STOPS_IN_TIME};
use super::spread::Waits;
use super::trial::{NOISE, RetryTrial};
use crate::challenge::contract::Id;

pub fn of(trial: &RetryTrial) -> Vec<Id> {
    let case = &trial.case;
    let run = &trial.runs[0];
    let waits: Vec<_> = (0..).map_while(|call| Some((case.reply(call), trial.wait(0, call)?))).collect();
    let sleeps = waits.iter().any(|(reply, wait)| reply.retry_after.is_none() && *wait > NOISE);
    let obeys =
        waits.iter().any(|(reply, wait)| reply.least_wait() > 0.0 && wait + NOISE >= reply.least_wait());

    let [second, fourth] = [1, 3].map(|call| Waits::new(trial.waits_after(call)));
    // A token sleep, or the same one every time, is no backoff.
    let is_sizeable = |ms: f64| ms >= f64::from(case.base_ms) / 4.0;
    // One client's waits can be compared only if its draws are all the same.
    let is_comparable = !matches!(case.chance, Chance::Varied(_))
        && case.replies.iter().all(|reply| reply.retry_after.is_none());
    let grows = is_comparable && is_sizeable(second.most) && fourth.most > 1.5 * second.most;
    let backs_off = grows || is_comparable && is_sizeable(second.most - second.least);

    let last = run.calls.len() - 1;
    let stops_in_time = case.may_retry_after(last)
        && run.status.is_some()
        && run.ended < case.deadline_ms()
        && !trial.any_wait_fits(0, last);

    let sights = [
        (RETRIES, !waits.is_empty()),
        (SLEEPS, sleeps),
        (BACKS_OFF, backs_off),
        (GROWS, grows),
        (OBEYS_A_HEADER, obeys),
        (STOPS_IN_TIME, stops_in_time),
    ];
    sights.into_iter().filter_map(|(sight, is_seen)| is_seen.then_some(sight)).collect()
}
