//! Shrinks a failing case to a few calls with round numbers.

use super::case::{Case, Chance, Reply};
use super::judge::{self, Flaw, Kind};
use super::trial::Trial;
use crate::challenge::host::Host;
use crate::challenge::shrink::{shorter_lists, shrink};

const TRIES: usize = 120;
/// For a flaw that only shows in many waits, where each try is costly.
const COSTLY_TRIES: usize = 4;

pub fn smallest(mut best: (Trial, Flaw), host: &mut dyn Host) -> (Trial, Flaw) {
    let (case, original) = (best.0.case.clone(), best.1.clone());
    let needs_many = matches!(original.kind, Kind::Bunched(_) | Kind::UnderCeiling(_) | Kind::Unrepeatable);
    let enough_attempts = original.call as u32 + 2;
    let tries = if needs_many { COSTLY_TRIES } else { TRIES };
    let candidates = |case: &Case| simpler(case, enough_attempts, needs_many);
    shrink(case, tries, candidates, |case| {
        let trial = Trial::play(case.clone(), host)?;
        let flaw = judge::flaws(&trial).into_iter().find(|flaw| flaw.is_like(&original));
        Ok(flaw.map(|flaw| best = (trial, flaw)).is_some())
    });
    best
}

fn simpler(case: &Case, enough_attempts: u32, needs_many: bool) -> Vec<Case> {
    let mut cases = Vec::new();
    let mut add = |change: &dyn Fn(&mut Case)| {
        let mut changed = case.clone();
        change(&mut changed);
        if changed != *case && changed.base_ms <= changed.cap_ms && !changed.replies.is_empty() {
            cases.push(changed);
        }
    };
    add(&|case| case.max_attempts = case.max_attempts.min(enough_attempts));
    if needs_many {
        return cases;
    }
    for draw in earlier(&[0.5, 0.9, 0.1, 0.999, 0.001].map(Chance::Steady), case.chance) {
        add(&|case| case.chance = draw);
    }
    for attempts in 1..case.max_attempts.min(6) {
        add(&|case| case.max_attempts = attempts);
    }
    for replies in shorter_lists(&case.replies) {
        add(&|case| case.replies.clone_from(&replies));
    }
    add(&|case| case.start = 0);
    add(&|case| case.base_ms = 100);
    for cap_ms in earlier(&[1000, 200, 10_000, 60_000], case.cap_ms) {
        add(&|case| case.cap_ms = cap_ms);
    }
    for deadline in earlier(&[None, Some(40), Some(1000), Some(2000), Some(10_000)], case.deadline) {
        add(&|case| case.deadline = deadline);
    }
    for (index, reply) in case.replies.iter().enumerate() {
        if reply.is_worth_retrying() {
            add(&|case| case.replies[index].status = Reply::BUSY.status);
        }
        for seconds in earlier(&[None, Some(1), Some(2)], reply.retry_after) {
            add(&|case| case.replies[index].retry_after = seconds);
        }
        for takes_ms in earlier(&[0, 100, 1000], reply.takes_ms) {
            add(&|case| case.replies[index].takes_ms = takes_ms);
        }
    }
    cases
}

/// The values preferred to the present one, so that the search cannot go in circles.
fn earlier<T: Copy + PartialEq>(preferred: &[T], present: T) -> Vec<T> {
    preferred.iter().copied().take_while(|value| *value != present).collect()
}
