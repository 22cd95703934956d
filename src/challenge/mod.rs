//! The tests that grade a submission. It only ever returns observations: the verdict is made here.

pub mod report;
pub mod subject;
pub mod token_bucket;
