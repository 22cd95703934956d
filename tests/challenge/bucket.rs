//! A token bucket in floats, with a switch for each of the starter's bugs.

use std::collections::HashMap;

use goodput::challenge::host::Argument::{self, Number, Text};
use goodput::challenge::host::{Host, Value};
use goodput::challenge::report::Fault;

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
    /// Each one's capacity and rate.
    limiters: Vec<(f64, f64, Balances)>,
    pub now: u64,
}

impl Buckets {
    pub fn new(bugs: Bugs) -> Self {
        Self { bugs, limiters: Vec::new(), now: 0 }
    }

    fn create(&mut self, capacity: f64, rate: f64, now: u64) -> f64 {
        assert!((1.0..=1_000.0).contains(&capacity));
        assert!((0.01..=1_000.0).contains(&rate));
        assert!(now == 0 || (55..60).contains(&(now / YEAR_MS)), "{now} is neither 0 nor present-day");
        self.limiters.push((capacity, rate, Balances::new()));
        self.now = now;
        0.0
    }

    /// The wait, or infinity for a call that is allowed.
    fn take(&mut self, limiter: usize, key: &str, now: u64) -> f64 {
        let &mut (capacity, rate, ref mut balances) = &mut self.limiters[limiter];
        assert!((self.now..=self.now + YEAR_MS).contains(&now));
        assert!(key.len() <= 1_000 && (balances.len() < 5_000 || balances.contains_key(key)));
        self.now = now;

        let Bugs { shared, no_cap, lost_fractions, wrong_wait } = self.bugs;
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
            return f64::INFINITY;
        }
        let missing = if wrong_wait { capacity } else { 1.0 } - *tokens;
        (missing / rate * 1e3).ceil()
    }
}

impl Host for Buckets {
    fn reset(&mut self, _is_replay: bool) -> Result<(), Fault> {
        *self = Self::new(self.bugs);
        Ok(())
    }

    fn call(&mut self, method: &'static str, arguments: &[Argument]) -> Result<Value, Fault> {
        Ok(Value::Number(match (method, arguments) {
            ("create", &[Number(capacity), Number(rate), Number(now)]) => {
                self.create(capacity, rate, now as u64)
            }
            ("take", &[Number(limiter), Text(key), Number(now)]) => {
                self.take(limiter as usize, key, now as u64)
            }
            _ => panic!("an unexpected call of {method}"),
        }))
    }

    fn printed(&mut self) -> Vec<String> {
        Vec::new()
    }

    fn steps(&self) -> f64 {
        0.0
    }

    fn step_allowance(&self) -> f64 {
        1.0
    }

    fn held_bytes(&mut self) -> f64 {
        0.0
    }
}
