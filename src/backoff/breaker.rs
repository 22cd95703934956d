//! A server that is down recovers sooner if nobody calls it, and its callers fail sooner too.

use std::num::NonZeroU32;

use crate::clock::{Instant, Span};

/// When a [`CircuitBreaker`] opens, and what closes it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BreakerSettings {
    /// This many failures in one window open the breaker, however many calls succeed between them.
    pub failures: NonZeroU32,
    /// A window starts at a failure. The first failure after its end starts the next, with a new count.
    pub window: Span,
    /// How long calls then fail at once.
    pub open_for: Span,
    /// The trial calls let through after that. If all succeed it closes; one failure opens it again.
    pub trials: NonZeroU32,
}

/// Leave to make one call. Hand it back to [`CircuitBreaker::record`] once, with the result.
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Permit {
    phase: u32,
}

/// A call that the breaker refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the circuit breaker is open")]
#[non_exhaustive]
pub struct BreakerOpen {
    /// Until trials are next let through, if none of those under way reports first.
    pub retry_after: Span,
}

#[derive(Clone, Copy, Debug)]
enum State {
    Closed { failures: u32, until: Instant },
    Open { until: Instant },
    HalfOpen { sent: u32, passed: u32, until: Instant },
}

/// Closed, calls pass. Open, they fail at once. Half-open, a few trials decide which comes next.
///
/// If the clock steps back, time stands still until it has caught up.
///
/// ```
/// use std::num::NonZeroU32;
/// use goodput::backoff::{BreakerSettings, CircuitBreaker};
/// use goodput::clock::{Instant, Span};
///
/// let one = NonZeroU32::MIN;
/// let second = Span::from_secs(1);
/// let settings = BreakerSettings { failures: one, window: second, open_for: second, trials: one };
/// let mut breaker = CircuitBreaker::new(settings);
///
/// let permit = breaker.check(Instant::EPOCH)?;
/// breaker.record(permit, false, Instant::EPOCH);
/// assert!(breaker.check(Instant::from_millis(999)).is_err());
/// assert!(breaker.check(Instant::from_millis(1_000)).is_ok());
/// # Ok::<(), goodput::backoff::BreakerOpen>(())
/// ```
#[derive(Clone, Debug)]
pub struct CircuitBreaker {
    settings: BreakerSettings,
    state: State,
    /// Counts changes of state, so that a slow call from before one cannot pass for a trial.
    phase: u32,
    latest: Instant,
}

const CLOSED: State = State::Closed { failures: 0, until: Instant::EPOCH };

impl CircuitBreaker {
    /// A closed breaker.
    pub fn new(settings: BreakerSettings) -> Self {
        Self { settings, state: CLOSED, phase: 0, latest: Instant::EPOCH }
    }

    /// Asks for leave to make one call.
    ///
    /// # Errors
    /// While the breaker is open, or half-open with all its trials sent.
    pub fn check(&mut self, now: Instant) -> Result<Permit, BreakerOpen> {
        self.latest = self.latest.max(now);
        let next_trial = self.latest + self.settings.open_for;
        match &mut self.state {
            State::Closed { .. } => {}
            State::HalfOpen { sent, until, .. } if *sent < self.settings.trials.get() => {
                *sent += 1;
                *until = next_trial;
            }
            State::Open { until } | State::HalfOpen { until, .. } if self.latest < *until => {
                return Err(BreakerOpen { retry_after: *until - now });
            }
            State::Open { .. } => self.enter(State::HalfOpen { sent: 1, passed: 0, until: next_trial }),
            // A trial may never report, so one more goes for each `open_for` of silence.
            State::HalfOpen { until, .. } => *until = next_trial,
        }
        Ok(Permit { phase: self.phase })
    }

    /// A result is ignored if the breaker has changed state since it gave the permit.
    pub fn record(&mut self, permit: Permit, succeeded: bool, now: Instant) {
        self.latest = self.latest.max(now);
        let now = self.latest;
        if permit.phase != self.phase {
            return;
        }
        let opened = State::Open { until: now + self.settings.open_for };
        match (&mut self.state, succeeded) {
            (State::Closed { failures, until }, false) => {
                if now >= *until {
                    (*failures, *until) = (0, now + self.settings.window);
                }
                *failures += 1;
                if *failures >= self.settings.failures.get() {
                    self.enter(opened);
                }
            }
            (State::HalfOpen { passed, .. }, true) => {
                *passed += 1;
                if *passed >= self.settings.trials.get() {
                    self.enter(CLOSED);
                }
            }
            (State::HalfOpen { .. }, false) => self.enter(opened),
            (State::Closed { .. }, true) | (State::Open { .. }, _) => {}
        }
    }

    fn enter(&mut self, state: State) {
        self.state = state;
        self.phase = self.phase.wrapping_add(1);
    }
}
