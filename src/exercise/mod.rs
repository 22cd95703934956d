//! Questions, the marking of answers, and what a learner has done.

pub mod argument;
pub mod flag;
#[cfg(feature = "transfer")]
pub mod gradebook;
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
#[cfg(feature = "transfer")]
pub mod standing;
#[cfg(feature = "transfer")]
pub mod suspend;
