//! The tests that grade a submission. It only ever returns observations: the verdict is made here.
//!
//! A challenge is a module with a `CHALLENGE`, and a folder of `www/challenges/` with the same id.

mod bounded_queue;
pub mod class;
pub mod host;
#[cfg(feature = "lab")]
pub mod own_lane;
pub mod payoff;
pub mod report;
mod retry;
mod shrink;
pub mod token_bucket;

use host::Host;
use report::Report;

use crate::message::Message;
use crate::sim::Scenario;

pub struct Challenge {
    pub id: &'static str,
    pub grade: fn(&mut dyn Host, u32) -> Report,
    /// One system, with the starter's policy and with the repaired one.
    pub payoff: fn() -> [Scenario; 2],
}

pub const ALL: &[Challenge] = &[token_bucket::CHALLENGE, retry::CHALLENGE, bounded_queue::CHALLENGE];

pub fn find(id: &str) -> Result<&'static Challenge, Message> {
    ALL.iter().find(|challenge| challenge.id == id).ok_or_else(|| {
        let known: Vec<_> = ALL.iter().map(|challenge| challenge.id).collect();
        Message::new("challenge-unknown").with("name", id).with("known", known.join(", "))
    })
}
