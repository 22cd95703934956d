//! Questions, the marking of answers, and what a learner has done.

pub mod argument;
mod blank;
pub mod entry;
mod expression;
pub mod flag;
#[cfg(feature = "transfer")]
pub mod gradebook;
#[cfg(feature = "transfer")]
pub mod lms_grade;
pub mod marking;
pub mod measure;
#[cfg(feature = "transfer")]
pub mod merge;
pub mod notation;
pub(crate) mod number;
pub mod progress;
#[cfg(feature = "transfer")]
pub mod progress_file;
pub mod quantity;
pub mod question;
pub mod shuffle;
pub mod standing;
pub mod store;
#[cfg(feature = "transfer")]
pub mod suspend;
