//! Questions, the marking of answers, and what a learner has done.

pub mod argument;
pub mod flag;
pub mod marking;
#[cfg(feature = "transfer")]
pub mod merge;
pub mod notation;
mod number;
pub mod progress;
#[cfg(feature = "transfer")]
pub mod progress_file;
pub mod question;
pub mod shuffle;
