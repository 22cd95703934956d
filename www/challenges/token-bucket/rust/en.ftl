-rate = refill_per_second
-print = println!
-bucket-for = bucket_for()
-refill = take()
-refilled-at = refilled_at

requirement-retry-after-detail = A denial is an Err with the time until the next whole token.

mistake-wait-in-seconds = The wait is 1,000 times too short. Are seconds being given to Duration::from_millis?
mistake-idle-overflow = After a very long quiet spell the refill overflows, and the bucket is not full. A cast such as “as u32” keeps only 32 bits.
mistake-shared-limiters = Two limiters share their buckets. A static belongs to them all.

limiter-settings = capacity { $capacity }, refill_per_second { $rate }, on a clock that starts at { $start } ms
limiter-answer = { $decision ->
    [allowed] allowed, Ok(())
   *[denied] denied, Err({ NUMBER($wait, maximumSignificantDigits: 12) } ms)
}

fault-interface =
    The tests cannot call it. They need a pub struct TokenBucketLimiter with:
    pub fn new(capacity: u32, refill_per_second: f64) -> Self
    pub fn take(&mut self, key: &str, now: Duration) -> Result<(), Duration>

    { $detail }
