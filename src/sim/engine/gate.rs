//! A layer's rate limit: any of the six limiters, for everyone or for each client.

use crate::clock::{Instant, Span};
use crate::limiter::{
    Decision, FixedWindow, Gcra, LeakyBucket, Rate, SettingsError, Single, SlidingCounter, SlidingLog,
    TokenBucket,
};
use crate::sim::scenario::{Algorithm, Limit};

#[derive(Clone, Debug)]
enum AnyLimiter {
    TokenBucket(Single<TokenBucket>),
    Gcra(Single<Gcra>),
    LeakyBucket(Single<LeakyBucket>),
    FixedWindow(Single<FixedWindow>),
    SlidingLog(Single<SlidingLog>),
    SlidingCounter(Single<SlidingCounter>),
}

#[derive(Clone, Debug)]
pub(super) struct Gate {
    /// One, or one for each client.
    limiters: Vec<AnyLimiter>,
}

impl Gate {
    pub fn new(limit: Limit, clients: usize) -> Self {
        let count = if limit.per_client { clients } else { 1 };
        let make = |_| limiter(limit).unwrap_or_else(|_| panic!("a limit is outside its ranges"));
        Self { limiters: (0..count).map(make).collect() }
    }

    pub fn check(&mut self, client: usize, now: Instant) -> Decision {
        let index = client.min(self.limiters.len() - 1);
        match &mut self.limiters[index] {
            AnyLimiter::TokenBucket(limiter) => limiter.check(now),
            AnyLimiter::Gcra(limiter) => limiter.check(now),
            AnyLimiter::LeakyBucket(limiter) => limiter.check(now),
            AnyLimiter::FixedWindow(limiter) => limiter.check(now),
            AnyLimiter::SlidingLog(limiter) => limiter.check(now),
            AnyLimiter::SlidingCounter(limiter) => limiter.check(now),
        }
    }
}

fn limiter(Limit { kind, per_second, capacity, .. }: Limit) -> Result<AnyLimiter, SettingsError> {
    const MILLION: u64 = 1_000_000;
    let rate = Rate::new((per_second * MILLION as f64).round() as u64, Span::from_secs(MILLION))?;
    let window = Span::from_secs_f64(f64::from(capacity) / per_second).max(Span::TICK);
    Ok(match kind {
        Algorithm::TokenBucket => AnyLimiter::TokenBucket(Single::new(TokenBucket::new(capacity, rate)?)),
        Algorithm::Gcra => AnyLimiter::Gcra(Single::new(Gcra::new(capacity, rate)?)),
        Algorithm::LeakyBucket => AnyLimiter::LeakyBucket(Single::new(LeakyBucket::new(capacity, rate)?)),
        Algorithm::FixedWindow => AnyLimiter::FixedWindow(Single::new(FixedWindow::new(capacity, window)?)),
        Algorithm::SlidingLog => AnyLimiter::SlidingLog(Single::new(SlidingLog::new(capacity, window)?)),
        Algorithm::SlidingCounter => {
            AnyLimiter::SlidingCounter(Single::new(SlidingCounter::new(capacity, window)?))
        }
    })
}
