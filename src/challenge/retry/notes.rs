//! Faults that the contract allows, and that retry loops in production are most often reported for.

use super::case::{Chance, Reply, RetryCase};
use super::spread::{ROUNDING_MS, Waits};
use super::trial::RetryTrial;
use crate::challenge::contract::Id;
use crate::challenge::subject::Subject;

/// Enough clients to show whether any of them jitters.
const FEW: Chance = Chance::Crowd { clients: 6, is_follow_up: false };

pub fn of(subject: &mut Subject) -> Vec<Id> {
    let mut second_waits = |seconds| {
        let case = RetryCase { chance: FEW, ..RetryCase::new(3, &[Reply::BUSY.after(seconds)]) };
        RetryTrial::play(case, subject).ok().map(|trial| Waits::new(trial.waits_after(1)))
    };
    let returns_together = second_waits(2).is_some_and(|waits| waits.most - waits.least <= ROUNDING_MS);
    let returns_at_once = second_waits(0).is_some_and(|waits| waits.most <= ROUNDING_MS);

    let mut notes = Vec::new();
    notes.extend(returns_together.then_some("header-herd"));
    notes.extend(returns_at_once.then_some("header-zero-spins"));
    notes
}
