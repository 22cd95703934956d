//! The course's own grader, as `goodput grade` and the lesson page run it.

pub mod report;
pub mod shrink;
pub mod token_bucket;
