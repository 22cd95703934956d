//! How fast a run plays: quickly through the dull parts, slowly where the point is made.

use crate::clock::{Instant, Span};

#[derive(Clone, Debug, Default)]
pub struct Timeline {
    /// Where each stretch ends, and how many simulated seconds it plays in a real one.
    stretches: Vec<(Instant, f64)>,
}

impl Timeline {
    pub fn steady(end: Instant, pace: f64) -> Self {
        Self::default().then(end, pace)
    }

    #[must_use]
    pub fn then(mut self, until: Instant, pace: f64) -> Self {
        self.stretches.push((until, pace));
        self
    }

    pub fn end(&self) -> Instant {
        self.stretches.last().map_or(Instant::EPOCH, |&(until, _)| until)
    }

    /// Where the run stands after playing for `real` from `now`.
    pub fn after(&self, mut now: Instant, real: Span) -> Instant {
        let mut seconds_left = real.as_secs_f64();
        for &(until, pace) in &self.stretches {
            let seconds_needed = (until - now).as_secs_f64() / pace;
            if seconds_left < seconds_needed {
                return now + Span::from_secs_f64(seconds_left * pace);
            }
            seconds_left -= seconds_needed;
            now = now.max(until);
        }
        now
    }
}
