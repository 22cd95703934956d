//! An engineer's own numbers in; out, where that service tips and what would hold it.

mod types;

pub use types::*;
