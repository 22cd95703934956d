use std::collections::HashMap;
use std::time::Duration;

struct Bucket {
    tokens: f64,
    refilled_at: Duration,
}

/// Gives each client a bucket of tokens. A request costs one.
pub struct TokenBucketLimiter {
    /// The most tokens that a bucket holds.
    capacity: f64,
    refill_per_second: f64,
    buckets: HashMap<String, Bucket>,
}

impl TokenBucketLimiter {
    pub fn new(capacity: u32, refill_per_second: f64) -> Self {
        Self { capacity: f64::from(capacity), refill_per_second, buckets: HashMap::new() }
    }

    /// Allows a request, or says how long the client should wait. `now` is the time since the clock began.
    pub fn take(&mut self, key: &str, now: Duration) -> Result<(), Duration> {
        let Self { capacity, refill_per_second, .. } = *self;
        let bucket = self.bucket_for(key, now);

        let seconds = (now - bucket.refilled_at).as_secs_f64();
        let earned = seconds * refill_per_second;
        bucket.tokens = (bucket.tokens + earned).min(capacity);
        bucket.refilled_at = now;

        if bucket.tokens >= 1.0 {
            bucket.tokens -= 1.0;
            return Ok(());
        }
        let missing = 1.0 - bucket.tokens;
        Err(Duration::from_millis((missing / refill_per_second * 1000.0).ceil() as u64))
    }

    fn bucket_for(&mut self, key: &str, now: Duration) -> &mut Bucket {
        let full = Bucket { tokens: self.capacity, refilled_at: now };
        self.buckets.entry(key.to_owned()).or_insert(full)
    }
}
