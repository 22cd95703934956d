//! Clients that fail together retry together, unless each draws its own delay.

use rand_core::Rng;

use crate::clock::Span;

/// How long to wait before each retry. No delay is ever above the cap.
///
/// Below, `n` counts retries from 0, and the ceiling is `min(cap, base × 2^n)`. A base of zero
/// never grows.
///
/// ```
/// use goodput::backoff::Schedule;
/// use goodput::clock::Span;
///
/// let schedule = Schedule::exponential(Span::from_millis(100), Span::from_millis(500));
/// let delays: Vec<_> = schedule.delays(rand_pcg::Pcg32::new(1, 1)).take(4).collect();
/// assert_eq!(delays, [100, 200, 400, 500].map(Span::from_millis));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    jitter: Jitter,
    base: Span,
    cap: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Jitter {
    None,
    Full,
    Equal,
    Decorrelated,
}

impl Schedule {
    /// The same delay every time.
    pub fn constant(delay: Span) -> Self {
        Self::exponential(delay, delay)
    }

    /// The ceiling itself.
    pub fn exponential(base: Span, cap: Span) -> Self {
        Self { jitter: Jitter::None, base: base.min(cap), cap }
    }

    /// Uniform from zero to the ceiling.
    pub fn full_jitter(base: Span, cap: Span) -> Self {
        Self { jitter: Jitter::Full, ..Self::exponential(base, cap) }
    }

    /// Uniform from half the ceiling to all of it.
    pub fn equal_jitter(base: Span, cap: Span) -> Self {
        Self { jitter: Jitter::Equal, ..Self::exponential(base, cap) }
    }

    /// Uniform from `base` to three times the delay before (at first, `base`), then capped.
    pub fn decorrelated_jitter(base: Span, cap: Span) -> Self {
        Self { jitter: Jitter::Decorrelated, ..Self::exponential(base, cap) }
    }

    /// Endless: give up with `take`, a [`RetryPolicy`](super::RetryPolicy) or a budget.
    pub fn delays<R: Rng>(self, random: R) -> Delays<R> {
        Delays { schedule: self, level: self.base, random }
    }

    pub(super) fn first_level(self) -> Span {
        self.base
    }

    /// `level` is the next ceiling or, for decorrelated jitter, the delay before.
    pub(super) fn draw(self, level: &mut Span, random: &mut impl Rng) -> Span {
        let ceiling = *level;
        *level = (ceiling * 2).min(self.cap);
        match self.jitter {
            Jitter::None => ceiling,
            Jitter::Full => uniform(Span::ZERO, ceiling, random),
            Jitter::Equal => uniform(Span::from_micros(ceiling.as_micros().div_ceil(2)), ceiling, random),
            Jitter::Decorrelated => {
                *level = uniform(self.base, ceiling * 3, random).min(self.cap);
                *level
            }
        }
    }
}

/// Both ends are included.
fn uniform(low: Span, high: Span, random: &mut impl Rng) -> Span {
    let choices = u128::from((high - low).as_micros()) + 1;
    low + Span::from_micros(((u128::from(random.next_u64()) * choices) >> 64) as u64)
}

/// The delays of one request, from [`Schedule::delays`].
#[derive(Clone, Debug)]
pub struct Delays<R> {
    schedule: Schedule,
    level: Span,
    random: R,
}

impl<R: Rng> Iterator for Delays<R> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        Some(self.schedule.draw(&mut self.level, &mut self.random))
    }
}
