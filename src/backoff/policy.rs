//! A request has to stop retrying some time, and must not come back sooner than it was told to.

use rand_core::Rng;

use super::Schedule;
use crate::clock::Span;

/// A schedule with a limit on attempts. It holds settings only: each request has its own [`Retries`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RetryPolicy {
    schedule: Schedule,
    attempts: u32,
}

/// How far one request has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retries {
    made: u32,
    level: Span,
}

impl RetryPolicy {
    /// `attempts` includes the first: 3 attempts are 2 retries.
    pub fn new(schedule: Schedule, attempts: u32) -> Self {
        Self { schedule, attempts }
    }

    /// The state of a request that has yet to fail.
    #[inline]
    pub fn start(&self) -> Retries {
        Retries { made: 0, level: self.schedule.first_level() }
    }

    /// The wait after a failure, or `None` when the attempts are used up.
    ///
    /// `retry_after` is the server's `Retry-After`, or zero. It is a floor, and outranks the cap.
    pub fn next_delay(
        &self,
        retries: &mut Retries,
        retry_after: Span,
        random: &mut impl Rng,
    ) -> Option<Span> {
        if retries.made >= self.attempts.saturating_sub(1) {
            return None;
        }
        retries.made += 1;
        Some(self.schedule.draw(&mut retries.level, random).max(retry_after))
    }
}

#[cfg(feature = "sim")]
impl Retries {
    /// The retries granted so far.
    pub(crate) fn made(&self) -> u32 {
        self.made
    }
}
