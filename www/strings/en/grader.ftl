# What the grader says, in a page and on the command line.

requirement-burst = A full burst
requirement-burst-detail = A new key, whatever its name, gets exactly its capacity at one instant. The next call is denied.
requirement-per-key = A bucket for each key
requirement-per-key-detail = No key’s traffic changes another key’s answers. Two limiters share nothing.
requirement-cap = Never more than full
requirement-cap-detail = However long a key has been idle, it gets its capacity at one instant and no more. A full bucket keeps no fraction.
requirement-fractions = Fractions carry over
requirement-fractions-detail = Part of a token is kept, so any pattern of calls gets what the rate earned.
requirement-retry-after = An honest wait
requirement-retry-after-detail = A denial reports the milliseconds until the next whole token. An allowed call reports 0.
requirement-no-spend = Denials are free
requirement-no-spend-detail = After a denial, later answers are as if it had never been asked.

mistake-shared-bucket = Every key draws on the same bucket.
mistake-no-cap = The bucket refills past its capacity.
mistake-lost-fractions = Each refill is rounded down, and the rest is thrown away.
mistake-wrong-wait = The wait is the time until the bucket is full, not until the next token.

challenge-unknown = There is no challenge called “{ $name }”. Choose from: { $known }.

## The story of a wrong answer. Times count from when the limiter was made.

limiter-settings = capacity { $capacity }, refillPerSecond { $rate }, made when now() was { $start }
limiter-pair = Limiter 1: { $first }. Limiter 2: { $second }
limiter-answer = { $decision ->
    [allowed] allowed
   *[denied] denied
}, retryAfterMs { NUMBER($wait, maximumFractionDigits: 6) }

key-whole = "{ $key }"
key-shortened = "{ $start }…{ $end }" ({ $length } characters)
call-code = { $limiter ->
    [0] take({ $key })
   *[other] take({ $key }) on limiter { $limiter }
}
call-decision = { $decision ->
    [allowed] allowed
   *[denied] denied
}
calls-at-once = { $count ->
    [1] At { $at } ms, { $call }: { call-decision }
   *[other] At { $at } ms, { $call } { $count } times: { call-decision }
}
calls-spaced = Every { $gap } ms from { $at } to { $until } ms, { $call }: { call-decision } { $count } times
calls-omitted = … { $count } more calls …
call-wrong = At { $at } ms, { $call }: { call-decision } ← the wrong answer

tokens-held = { $tokens ->
    [0] no tokens
    [1] 1 token
   *[other] { NUMBER($tokens, maximumFractionDigits: 6) } tokens
}
wrong-new-key-over = A new key got more than its capacity at one instant.
wrong-new-key-under = A new key starts full, but this one was denied with { tokens-held } still due.
wrong-full-over = After a quiet spell, the key got more than its capacity at one instant.
wrong-full-under = The bucket had time to fill, but the key was denied with { tokens-held } still due.
wrong-allowed = The call was allowed, though the bucket should hold { tokens-held } and a call costs 1.
wrong-denied = The call was denied, though the bucket should hold { tokens-held } by now.
wrong-allowed-wait = The call was rightly allowed, so its wait should be 0.
wrong-denied-wait = The wait is wrong. The bucket should hold { tokens-held }, so the next whole token is { $wait } ms away.
because-other-keys = { $fact } Without the other keys’ calls, the answer is different.
because-other-limiter = { $fact } Without the other limiter, the answer is different.
because-denials = { $fact } Without the earlier denials, the answer is different.
because-overflow = { $fact } Whatever is earned while the bucket is full is lost, even part of a token.

## Why a submission could not be graded.

fault-with-key = { $cause } (The key was { $key }.)
fault-no-file = There is no such file.
fault-unreadable = The file could not be read: { $detail }
fault-empty = The file is empty.
fault-not-text = This is not a UTF-8 text file. Save the TypeScript source as UTF-8.
fault-too-large = The file is larger than the limit of { $limit } bytes.
fault-syntax = Syntax error: { $detail }
fault-import = An import is not allowed: a submission is one file that stands alone.
fault-namespace = The namespace { $detail } holds values, which are lost when types are stripped. Move them to the top level.
fault-no-export = The file does not export a class named TokenBucketLimiter. Write: export class TokenBucketLimiter
fault-no-take = TokenBucketLimiter has no take(key) method.
fault-exception = Your code threw an exception: { $detail }
fault-async-answer = Malformed answer: take() returned a promise. It must answer at once, so it cannot be async.
fault-bad-answer = Malformed answer: take() returned { $detail }, not an object with allowed and retryAfterMs.
fault-bad-allowed = Malformed answer: allowed must be true or false, but it was { $detail }.
fault-bad-wait = Malformed answer: retryAfterMs must be a finite number, but it was { $detail }.
fault-steps = Your code passed the limit of { $limit } steps. Look for an endless loop, or a scan of every key on every call. The clock stands still during a call.
fault-memory = Your code ran out of memory: the limit is { $limit } MiB. Look for something that grows without end.
fault-stack = Your code overflowed the stack: the limit is { $limit } KiB. Look for endless recursion.
fault-timeout = Your code was still running after { $limit } seconds, and was stopped. Look for an endless loop.
fault-crash = Your code crashed the JavaScript engine that was running it.
