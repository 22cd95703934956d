mod limiter;

pub use limiter::TokenBucketLimiter;
