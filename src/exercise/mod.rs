//! Questions, the marking of answers, and what a learner has done.

pub mod marking;
pub mod notation;
mod number;
pub mod progress;
pub mod question;
pub mod shuffle;
