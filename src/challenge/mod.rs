//! The tests that grade a submission. It only ever returns observations: the verdict is made here.
//!
//! A challenge is a module with a `Contract`, and a folder of `www/challenges/` with the same id.

mod bounded_queue;
pub mod class;
mod contract;
mod dice;
mod grading;
pub mod host;
#[cfg(feature = "lab")]
pub mod own_lane;
pub mod payoff;
pub mod report;
mod retry;
mod shrink;
mod subject;
mod token_bucket;

use contract::{Contract, Id};
use host::Host;
use report::Report;

use crate::message::Message;
use crate::sim::Scenario;

pub struct Challenge {
    pub id: &'static str,
    pub grade: fn(&mut dyn Host, u32) -> Report,
    /// What would go wrong in production with a submission that has passed.
    pub notes: fn(&mut dyn Host) -> Vec<Id>,
    /// One system, with the starter's policy and with the repaired one.
    pub payoff: fn() -> [Scenario; 2],
}

impl Challenge {
    const fn new<C: Contract>(id: &'static str, payoff: fn() -> [Scenario; 2]) -> Self {
        Self { id, grade: grading::grade::<C>, notes: grading::notes::<C>, payoff }
    }
}

pub const ALL: &[Challenge] = &[
    Challenge::new::<token_bucket::BucketContract>("token-bucket", payoff::scenarios::token_bucket),
    Challenge::new::<retry::RetryContract>("retry", payoff::scenarios::retry),
    Challenge::new::<bounded_queue::QueueContract>("bounded-queue", payoff::scenarios::bounded_queue),
];

pub fn find(id: &str) -> Result<&'static Challenge, Message> {
    ALL.iter().find(|challenge| challenge.id == id).ok_or_else(|| {
        let known: Vec<_> = ALL.iter().map(|challenge| challenge.id).collect();
        Message::new("challenge-unknown").with("name", id).with("known", known.join(", "))
    })
}
