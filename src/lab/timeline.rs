//! How fast a run plays: quickly through the dull parts, slowly where the point is made.

use serde::{Serialize, Serializer};

use super::Series;
use crate::clock::{Instant, Span};

/// How many presses of the step button cross a run that names no stops of its own.
const EVEN_STEPS: u64 = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timeline {
    /// Where each stretch ends, and how many simulated seconds it plays in a real one.
    stretches: Vec<(Instant, f64)>,
    stops: Vec<Instant>,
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

    /// Where the step button goes, in any order.
    #[must_use]
    pub fn with_stops(self, stops: Vec<Instant>) -> Self {
        Self { stops, ..self }
    }

    pub fn end(&self) -> Instant {
        self.stretches.last().map_or(Instant::EPOCH, |&(until, _)| until)
    }

    pub fn pace_at(&self, now: Instant) -> f64 {
        let stretch = self.stretches.iter().find(|&&(until, _)| now < until).or(self.stretches.last());
        stretch.map_or(1.0, |&(_, pace)| pace)
    }

    pub fn next_stop(&self, now: Instant) -> Instant {
        if self.stops.is_empty() {
            return now + Span::from_micros(self.end().as_micros().div_ceil(EVEN_STEPS));
        }
        self.stops.iter().copied().filter(|&at| at > now).min().unwrap_or(Instant::NEVER)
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

    /// For the way from a Worker to its page: pairs of an instant and a pace, which is 0 for a stop.
    pub fn to_pairs(&self) -> Series {
        let pairs = self.stretches.iter().copied().chain(self.stops.iter().map(|&at| (at, 0.0)));
        pairs.flat_map(|(at, pace)| [at.as_micros() as f64, pace]).collect()
    }

    pub fn from_pairs(pairs: &[f64]) -> Self {
        let mut timeline = Self::default();
        for &[micros, pace] in pairs.as_chunks().0 {
            let at = Instant::from_micros(micros as u64);
            if pace > 0.0 { timeline.stretches.push((at, pace)) } else { timeline.stops.push(at) }
        }
        timeline
    }
}

impl Serialize for Timeline {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.to_pairs().serialize(to)
    }
}
