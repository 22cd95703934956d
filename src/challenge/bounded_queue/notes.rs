//! Faults that the contract allows, since each of its tests makes one queue.

use super::adapter;
use super::script::{Action, ROUND};
use crate::challenge::contract::Id;
use crate::challenge::report::Fault;
use crate::challenge::subject::Subject;

pub fn of(subject: &mut Subject) -> Vec<Id> {
    queues_share(subject).unwrap_or(false).then_some("queues-share").into_iter().collect()
}

/// A new queue hands out what an earlier one was offered.
fn queues_share(subject: &mut Subject) -> Result<bool, Fault> {
    subject.start_test()?;
    adapter::create(subject, ROUND)?;
    adapter::step(subject, Action::Work, ROUND.epoch)?;
    adapter::step(subject, Action::Check, ROUND.epoch)?;
    adapter::create(subject, ROUND)?;
    Ok(adapter::step(subject, Action::Next, ROUND.epoch)?.served.is_some())
}
