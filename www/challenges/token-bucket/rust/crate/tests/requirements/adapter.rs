//! How the limiter is called, by `cargo test` and `goodput grade` alike.

use std::time::Duration;

use crate::harness::{Answer, Arguments};
use crate::submission::TokenBucketLimiter;

pub const FILE: &str = "limiter.rs";

#[derive(Default)]
pub struct Adapter {
    limiters: Vec<TokenBucketLimiter>,
}

impl Adapter {
    pub fn call(&mut self, method: &str, Arguments { numbers, text }: Arguments) -> Answer {
        Answer::Number(match method {
            "take" => self.take(numbers[0] as usize, text, numbers[2] as u64),
            "create" => self.create(numbers[0] as u32, numbers[1]),
            // The time is an argument here, so the clock always counts as read.
            _ => 1.0,
        })
    }

    fn create(&mut self, capacity: u32, refill_per_second: f64) -> f64 {
        self.limiters.push(TokenBucketLimiter::new(capacity, refill_per_second));
        0.0
    }

    /// The wait in milliseconds, which is infinite for a call that is allowed.
    fn take(&mut self, limiter: usize, key: &str, now_ms: u64) -> f64 {
        let now = Duration::from_millis(now_ms);
        let answer: Result<(), Duration> = TokenBucketLimiter::take(&mut self.limiters[limiter], key, now);
        // At a token's edge a float leaves a wait of under a nanosecond, which a `Duration` holds as zero.
        answer.err().map_or(f64::INFINITY, |wait| (wait.as_nanos() as f64 / 1e6).max(f64::MIN_POSITIVE))
    }
}
