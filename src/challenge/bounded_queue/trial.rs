//! A script, and what a submission did with it.

use super::script::{Action, QueueScript};

/// Requests count from 0 here, and from 1 for the submission and the learner.
#[derive(Clone, Debug)]
pub struct Observation {
    pub at: u64,
    pub call: Action,
    pub offered: Option<usize>,
    pub served: Option<usize>,
    pub refusals: Vec<Refusal>,
    pub printed: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Refusal {
    pub request: usize,
    pub status: f64,
    pub retry_after: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub at: u64,
    pub is_check: bool,
    /// The step of its first answer.
    pub answered: Option<usize>,
    pub served: bool,
}

#[derive(Clone, Debug)]
pub struct QueueTrial {
    pub script: QueueScript,
    /// The script's calls, then enough of `next()` to empty any queue.
    pub steps: Vec<Observation>,
    pub requests: Vec<Offer>,
}

impl QueueTrial {
    pub fn refusals(&self) -> impl Iterator<Item = &Refusal> {
        self.steps.iter().flat_map(|step| &step.refusals)
    }
}
