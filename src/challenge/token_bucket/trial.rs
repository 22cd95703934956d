//! A script, and what a submission answered.

use super::adapter::Answer;
use super::script::BucketScript;

#[derive(Clone)]
pub struct BucketTrial {
    /// Only the calls that were made, if the test was cut short.
    pub script: BucketScript,
    pub answers: Vec<Answer>,
    /// During each call.
    pub printed: Vec<Vec<String>>,
}

impl BucketTrial {
    pub fn allowed(&self) -> usize {
        self.answers.iter().filter(|answer| answer.allowed).count()
    }
}
