//! The course's own grader, as `goodput grade` and the lesson page run it.

pub mod contract;
pub mod dice;
pub mod grading;
pub mod host;
pub mod own;
pub mod report;
pub mod shrink;
pub mod subject;
