//! A limiter as the tests see it.

use crate::challenge::report::Fault;

/// What a limiter is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub capacity: u32,
    /// Millionths of a token each millisecond, in which a rate with three decimals is whole.
    pub gain: u32,
}

impl Settings {
    pub fn refill_per_second(self) -> f64 {
        f64::from(self.gain) / 1e3
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub allowed: bool,
    pub retry_after_ms: f64,
}

pub trait Subject {
    /// Loads the submission afresh, so that no test inherits another's limiters or static state.
    fn reset(&mut self) -> Result<(), Fault>;

    /// Makes a limiter. They are numbered from 0 after each reset.
    fn create(&mut self, settings: Settings, now_ms: u64) -> Result<(), Fault>;

    fn take(&mut self, limiter: usize, key: &str, now_ms: u64) -> Result<Answer, Fault>;

    /// Whether it has asked the fake clock for the time since the reset.
    fn has_read_clock(&mut self) -> Result<bool, Fault> {
        Ok(true)
    }
}
