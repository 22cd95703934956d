//! What a trial shows a queue doing, whether or not it was right.

use super::requirements::{LETS_WORK_WAIT, PUTS_CHECKS_FIRST, QUEUES, REFUSES, SERVES};
use super::trial::QueueTrial;
use crate::challenge::contract::Id;

/// A queue that keeps fewer than this is only a few slots.
const A_LINE: usize = 8;
/// Work that is handed out sooner than this has hardly waited.
const A_WAIT_MS: u64 = 100;

pub fn of(trial: &QueueTrial) -> Vec<Id> {
    let mut sights = Vec::new();
    // The work that waits, and will be handed out in the end.
    let mut kept: Vec<usize> = Vec::new();
    for step in &trial.steps {
        kept.extend(
            step.offered.filter(|&index| trial.requests[index].served && !trial.requests[index].is_check),
        );
        sights.extend((kept.len() >= A_LINE).then_some(QUEUES));
        sights.extend((!step.refusals.is_empty()).then_some(REFUSES));
        let Some(served) = step.served else { continue };
        let request = trial.requests[served];
        if request.is_check {
            sights.extend(kept.iter().any(|&work| work < served).then_some(PUTS_CHECKS_FIRST));
        } else {
            sights.push(SERVES);
            sights.extend((step.at >= request.at + A_WAIT_MS).then_some(LETS_WORK_WAIT));
            kept.retain(|&work| work != served);
        }
    }
    sights.sort_unstable();
    sights.dedup();
    sights
}
