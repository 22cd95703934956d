//! What each limiter remembers about one key, for the lab that compares them.

use super::settings::Credits;
use super::{FixedWindowState, GcraState, SlidingCounterState, SlidingLogState, TokenBucketState};
use crate::clock::Instant;

pub trait Footprint {
    /// The fields without padding or spare capacity, so the same on every target.
    fn bytes(&self) -> usize;
}

impl Footprint for FixedWindowState {
    fn bytes(&self) -> usize {
        size_of::<Instant>() + size_of::<u32>()
    }
}

impl Footprint for GcraState {
    fn bytes(&self) -> usize {
        size_of::<Credits>()
    }
}

impl Footprint for SlidingCounterState {
    fn bytes(&self) -> usize {
        size_of::<Instant>() + 2 * size_of::<u32>()
    }
}

impl Footprint for SlidingLogState {
    fn bytes(&self) -> usize {
        self.times.len() * size_of::<Instant>()
    }
}

impl Footprint for TokenBucketState {
    fn bytes(&self) -> usize {
        size_of::<Credits>() + size_of::<Instant>()
    }
}
