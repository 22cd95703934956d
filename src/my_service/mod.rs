//! An engineer's own numbers in; out, where that service tips and what would hold it.

mod analysis;
mod capacity;
mod model;
mod objections;
mod protection;
pub mod recording;
mod runs;
mod search;
mod storm;
mod traffic;
mod types;
mod wording;

pub use analysis::Analysis;
pub use types::*;
