//! What a trial shows a retry loop doing, whether or not it was right.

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
    let is_sizeable = |ms: f64| case.is_crowd() && ms >= f64::from(case.base_ms) / 4.0;
    let grows = is_sizeable(second.most) && fourth.most > 1.5 * second.most;
    let backs_off = grows || is_sizeable(second.most - second.least);

    let last = run.calls.len() - 1;
    let could_go_on = case.reply(last).is_worth_retrying() && last + 1 < case.max_attempts as usize;
    let stops_in_time = could_go_on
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
