//! What a trial shows a limiter doing, whether or not its answers were right.

use super::requirements::{ALLOWS, DENIES, FULL_BURST, MAKES_WAIT, REFILLS_GRADUALLY, TELLS_KEYS_APART};
use super::script::Take;
use super::trial::BucketTrial;
use crate::challenge::contract::Id;

/// The calls on one bucket at one instant.
struct Volley<'a> {
    call: &'a Take,
    allowed: u32,
    ends_denied: bool,
}

pub fn of(trial: &BucketTrial) -> Vec<Id> {
    let volleys = volleys(trial);
    let capacity = trial.script.limiters[0].settings.capacity;
    let first = &volleys[0];
    let later: Vec<_> =
        volleys[1..].iter().filter(|volley| volley.call.shares_bucket_with(first.call)).collect();

    let is_full_burst = capacity > 1 && first.allowed == capacity && first.ends_denied;
    let is_part_refill = |pair: &[&Volley]| {
        pair[0].ends_denied && pair[1].ends_denied && (1..capacity).contains(&pair[1].allowed)
    };
    let parts_keys =
        |pair: &[Volley]| pair[0].call.at == pair[1].call.at && pair[0].ends_denied && pair[1].allowed > 0;
    let makes_wait = |pair: &[&Volley]| pair[0].allowed == 0 && pair[1].allowed > 0 && pair[1].ends_denied;
    let sights = [
        (ALLOWS, trial.allowed() > 0),
        (DENIES, trial.allowed() < trial.answers.len()),
        (FULL_BURST, is_full_burst),
        (TELLS_KEYS_APART, volleys.windows(2).any(parts_keys)),
        (REFILLS_GRADUALLY, later.windows(2).any(is_part_refill)),
        (MAKES_WAIT, later.windows(2).any(makes_wait)),
    ];
    sights.into_iter().filter_map(|(sight, is_seen)| is_seen.then_some(sight)).collect()
}

fn volleys(trial: &BucketTrial) -> Vec<Volley<'_>> {
    let mut volleys: Vec<Volley> = Vec::new();
    for (call, answer) in trial.script.calls.iter().zip(&trial.answers) {
        let allowed = u32::from(answer.allowed);
        match volleys.last_mut() {
            Some(volley) if volley.call.at == call.at && volley.call.shares_bucket_with(call) => {
                volley.allowed += allowed;
                volley.ends_denied = !answer.allowed;
            }
            _ => volleys.push(Volley { call, allowed, ends_denied: !answer.allowed }),
        }
    }
    volleys
}
