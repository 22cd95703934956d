-attempts = max_attempts
-base = options.base
-cap = options.cap
-worth-retrying = is_worth_retrying
-real-clock = Instant::now()

mistake-own-random = The jitter does not come from the runtime’s random(), so no test can choose the draws.
mistake-overflow = After many attempts the ceiling overflows. 2_u32.pow(32) does not fit, and neither does a Duration that doubles for ever. Use the saturating_ methods.
mistake-sleeps-in-seconds = Every wait is 1,000 times too short. Look for a Duration that is read in one unit and made in another.

retry-settings = max_attempts { $attempts }, base { $base } ms, cap { $cap } ms, { $deadline }, { $chance }

fault-interface =
    The tests cannot call it. They need the starter’s Reply, Options and Runtime, and:
    pub fn retry(call: impl FnMut() -> Reply, options: &Options, runtime: &mut impl Runtime) -> Reply

    { $detail }
