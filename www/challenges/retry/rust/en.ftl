-attempts = max_attempts
-base = options.base
-cap = options.cap
-worth-retrying = is_worth_retrying
-real-clock = Instant::now()

mistake-own-random = The jitter does not come from the runtime’s random(), so no test can choose the draws.
mistake-overflow = After many attempts the sum overflows. 2_u32.pow(32) does not fit, and neither does a Duration that doubles for ever. Use the saturating_ methods.

retry-settings = max_attempts { $attempts }, base { $base } ms, cap { $cap } ms, { $deadline }, { $chance }

fault-interface =
    The tests cannot call it. They need the starter’s Reply, Options and Runtime, and:
    pub fn retry(call: impl FnMut() -> Reply, options: &Options, runtime: &mut impl Runtime) -> Reply

    { $detail }
