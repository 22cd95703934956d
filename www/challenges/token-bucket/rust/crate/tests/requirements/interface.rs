//! How the limiter is called, by `cargo test` and `goodput grade` alike.

use std::panic;
use std::sync::Mutex;
use std::time::Duration;

use crate::TokenBucketLimiter;

pub fn create(capacity: u32, refill_per_second: f64) -> TokenBucketLimiter {
    TokenBucketLimiter::new(capacity, refill_per_second)
}

/// The wait in milliseconds, if the call is denied.
pub fn take(limiter: &mut TokenBucketLimiter, key: &str, now_ms: u64) -> Option<f64> {
    let answer: Result<(), Duration> = TokenBucketLimiter::take(limiter, key, Duration::from_millis(now_ms));
    // At a token's edge a float leaves a wait of under a nanosecond, which a `Duration` holds as zero.
    answer.err().map(|wait| (wait.as_nanos() as f64 / 1e6).max(f64::MIN_POSITIVE))
}

/// The last panic's message, and its line if that is in the limiter's own file.
pub static PANIC: Mutex<Option<(String, Option<u32>)>> = Mutex::new(None);

pub fn record_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let place = info.location().filter(|place| place.file().ends_with("limiter.rs"));
        let message = info.payload_as_str().unwrap_or("Box<dyn Any>").to_owned();
        *PANIC.lock().unwrap() = Some((message, place.map(|place| place.line())));
        usual(info);
    }));
}
