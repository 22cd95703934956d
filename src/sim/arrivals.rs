//! When each of a client's requests is sent.

use super::Random;
use super::scenario::Arrivals;
use crate::clock::{Instant, Span};

/// A stretch of time, in seconds, over which the rate is a straight line.
struct Spell {
    until: f64,
    rate: f64,
    slope: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Arriving {
    random: Random,
    /// The next exponential draw, made early so that the event loop need not wait for a logarithm.
    ahead: f64,
    sent: u64,
    /// In seconds and unrounded, so that gaps under a tick still add up.
    cursor: f64,
    stretch: usize,
}

impl Arriving {
    pub fn new(mut random: Random) -> Self {
        Self { ahead: random.exponential(), random, sent: 0, cursor: 0.0, stretch: 0 }
    }

    /// For a closed loop, when a user who was answered at `now` asks again. `seconds` is the run's length.
    #[inline]
    pub fn next(&mut self, arrivals: &Arrivals, now: Instant, seconds: f64) -> Instant {
        let index = self.sent;
        self.sent += 1;
        let at = match *arrivals {
            Arrivals::Poisson { per_second } => {
                self.cursor += self.draw() / per_second;
                self.cursor
            }
            Arrivals::Constant { per_second } => index as f64 / per_second,
            Arrivals::Bursts { size, every_ms, at_seconds } => match (index / u64::from(size), every_ms) {
                (0, _) => at_seconds,
                (burst, Some(every_ms)) => at_seconds + burst as f64 * every_ms / 1e3,
                (_, None) => f64::INFINITY,
            },
            Arrivals::Closed { think_ms, .. } => {
                // At least a tick, or an instant rejection would stop time.
                return now + Span::from_millis_f64(think_ms * self.draw()).max(Span::TICK);
            }
            _ => self.next_at_varying_rate(arrivals, seconds),
        };
        if at < seconds { Instant::EPOCH + Span::from_secs_f64(at) } else { Instant::NEVER }
    }

    #[inline]
    fn draw(&mut self) -> f64 {
        std::mem::replace(&mut self.ahead, self.random.exponential())
    }

    /// Walks on until the area under the rate reaches one exponential draw.
    fn next_at_varying_rate(&mut self, arrivals: &Arrivals, seconds: f64) -> f64 {
        let mut needed = self.draw();
        while let Some(Spell { until, rate, slope }) = self.current_stretch(arrivals, seconds) {
            let length = until - self.cursor;
            let area = (rate + slope * length / 2.0) * length;
            if needed < area {
                self.cursor += 2.0 * needed / (rate + (rate * rate + 2.0 * slope * needed).max(0.0).sqrt());
                return self.cursor;
            }
            needed -= area;
            self.cursor = until;
            self.stretch += 1;
        }
        f64::INFINITY
    }

    fn current_stretch(&self, arrivals: &Arrivals, seconds: f64) -> Option<Spell> {
        let flat = |(until, rate)| Spell { until, rate, slope: 0.0 };
        match *arrivals {
            Arrivals::Ramp { from_per_second, to_per_second } if self.stretch == 0 => {
                let slope = (to_per_second - from_per_second) / seconds;
                Some(Spell { until: seconds, rate: from_per_second + slope * self.cursor, slope })
            }
            Arrivals::Spike { per_second, peak_per_second, at_seconds, for_seconds } => {
                let over = at_seconds + for_seconds;
                let stretches =
                    [(at_seconds, per_second), (over, peak_per_second), (seconds.max(over), per_second)];
                stretches.get(self.stretch).copied().map(flat)
            }
            Arrivals::Series { step_seconds, ref per_second } => per_second
                .get(self.stretch)
                .map(|&rate| flat(((self.stretch + 1) as f64 * step_seconds, rate))),
            _ => None,
        }
    }
}
