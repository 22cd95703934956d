//! A token bucket in floats, with a switch for each of the starter's bugs.

use std::collections::HashMap;

use goodput::challenge::report::Fault;
use goodput::challenge::token_bucket::subject::{Answer, Settings, Subject};

const YEAR_MS: u64 = 31_536_000_000;

#[derive(Clone, Copy, Default)]
pub struct Bugs {
    pub shared: bool,
    pub no_cap: bool,
    pub lost_fractions: bool,
    pub wrong_wait: bool,
}

/// Each key's tokens, and when they were counted.
type Balances = HashMap<String, (f64, u64)>;

pub struct Buckets {
    bugs: Bugs,
    limiters: Vec<(Settings, Balances)>,
    pub now: u64,
}

impl Buckets {
    pub fn new(bugs: Bugs) -> Self {
        Self { bugs, limiters: Vec::new(), now: 0 }
    }
}

impl Subject for Buckets {
    fn reset(&mut self) -> Result<(), Fault> {
        *self = Self::new(self.bugs);
        Ok(())
    }

    fn create(&mut self, settings: Settings, now: u64) -> Result<(), Fault> {
        assert!((1..=1_000).contains(&settings.capacity));
        assert!((0.01..=1_000.0).contains(&settings.refill_per_second()));
        assert!(now == 0 || (55..60).contains(&(now / YEAR_MS)), "{now} is neither 0 nor present-day");
        self.limiters.push((settings, Balances::new()));
        self.now = now;
        Ok(())
    }

    fn take(&mut self, limiter: usize, key: &str, now: u64) -> Result<Answer, Fault> {
        let (settings, balances) = &mut self.limiters[limiter];
        assert!((self.now..=self.now + YEAR_MS).contains(&now));
        assert!(key.len() <= 1_000 && (balances.len() < 5_000 || balances.contains_key(key)));
        self.now = now;

        let Bugs { shared, no_cap, lost_fractions, wrong_wait } = self.bugs;
        let (capacity, rate) = (f64::from(settings.capacity), settings.refill_per_second());
        let (tokens, since) =
            balances.entry(if shared { "" } else { key }.to_owned()).or_insert((capacity, now));
        let earned = (now - *since) as f64 / 1e3 * rate;
        *since = now;
        *tokens += if lost_fractions { earned.floor() } else { earned };
        if !no_cap {
            *tokens = tokens.min(capacity);
        }
        if *tokens >= 1.0 {
            *tokens -= 1.0;
            return Ok(Answer { allowed: true, retry_after_ms: 0.0 });
        }
        let missing = if wrong_wait { capacity } else { 1.0 } - *tokens;
        Ok(Answer { allowed: false, retry_after_ms: (missing / rate * 1e3).ceil() })
    }
}
