use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Reply {
    /// The HTTP status. Only 429 and the 5xx may go better next time.
    pub status: u16,
    /// The Retry-After header, in seconds.
    pub retry_after: Option<u64>,
}

pub struct Options {
    /// The most calls to make, counting the first.
    pub max_attempts: u32,
    /// The ceiling of the first wait. It doubles with each retry, up to `cap`.
    pub base: Duration,
    pub cap: Duration,
    /// A reading of `now()`. Every call must start before it.
    pub deadline: Option<Duration>,
}

/// Time and chance, which a test can stand in for.
pub trait Runtime {
    /// The time since the clock began.
    fn now(&self) -> Duration;
    fn sleep(&mut self, wait: Duration);
    /// From 0 up to, but not including, 1.
    fn random(&mut self) -> f64;
}

/// Calls until there is no point in calling again, and returns the last reply.
pub fn retry(mut call: impl FnMut() -> Reply, options: &Options, runtime: &mut impl Runtime) -> Reply {
    let mut attempt = 0;
    loop {
        let reply = call();
        if !is_worth_retrying(reply) || attempt + 1 >= options.max_attempts {
            return reply;
        }

        let wait = backoff(attempt, options, runtime);
        runtime.sleep(wait);
        attempt += 1;
    }
}

fn is_worth_retrying(reply: Reply) -> bool {
    reply.status >= 400
}

fn backoff(attempt: u32, options: &Options, _runtime: &mut impl Runtime) -> Duration {
    options.base.saturating_mul(2_u32.saturating_pow(attempt))
}
