//! An engineer's own numbers in; out, where that service tips and what would hold it.

pub mod recording;
mod analysis;
mod capacity;
mod model;
mod objections;
mod protection;
mod runs;
mod search;
mod storm;
mod traffic;
mod types;
mod wording;

pub use analysis::Analysis;
pub use types::*;
