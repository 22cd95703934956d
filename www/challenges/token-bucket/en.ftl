untested-never-allows = Not tested, since your limiter denied every call.
untested-never-denies = Not tested, since your limiter allowed every call.
untested-no-burst = Not tested, since no new key got its capacity and was then denied.
untested-one-answer-for-all = Not tested, since no key was allowed while another was being denied.
untested-no-refill = Not tested, since no bucket was seen to fill little by little.
untested-no-waiting = Not tested, since no client was kept waiting for a token, let in, and then denied again.

mistake-shared-bucket = Every key draws on the same bucket.
mistake-no-cap = The bucket refills past its capacity.
mistake-lost-fractions = Each refill is rounded down, and the rest is thrown away.
mistake-wrong-wait = The wait is the time until the bucket is full, not until the next token.
mistake-shared-refill-time = Each key has its own tokens, but all share one refill time. One key’s call uses up the time that the others had earned.
mistake-plain-object = The buckets are kept in a plain object, which already has properties such as constructor and __proto__. Use a Map.
mistake-starts-empty = A new key starts with an empty bucket, not a full one.
mistake-half-kept-fraction = The refill time jumps to now whenever a whole token is earned, so the fraction beyond that token is still lost.
mistake-real-clock = It never calls the now() that it was given, so no time passes. { -real-clock } and the like stand still in these tests.
mistake-rate-per-millisecond = The refill is 1,000 times too fast: the rate is for a second, and the clock is in milliseconds.
mistake-denial-spends = A denied call still takes from the bucket, so a client that keeps asking never earns a token.
mistake-whole-token-wait = The wait is always that of a whole token. The part that the bucket already holds is not counted.
mistake-wait-in-seconds = The wait is in seconds, and { -wait } is in milliseconds.
mistake-wait-rounded-down = The wait can be rounded down, so a client that obeys it comes back just too soon. Round it up.
mistake-allowed-call-waits = An allowed call reports a wait. It should report 0.
mistake-rounding = Rounding changes the number of tokens. Keep the exact fraction, and beware of adding up an interval such as a third of a second in floats.
mistake-fixed-window = This is a fixed window: the whole allowance comes back at once. A bucket earns it back a little at a time.
mistake-sliding-log = This is a sliding log: each call comes back one window after it was made. A bucket earns tokens at a steady rate, however they were spent.
mistake-evicted-too-soon = When many keys arrive, an old one is dropped before its bucket is full, and comes back with a full one. Only a full bucket is safe to forget.
mistake-expired-too-soon = A quiet key expires before its bucket is full, and comes back with a full one. Filling takes capacity ÷ rate seconds.
mistake-idle-overflow = After a very long quiet spell the refill overflows, and the bucket is not full. Bit operators such as | 0 keep only 32 bits.
mistake-shared-limiters = Two limiters share their buckets. A static field, or a variable outside the class, belongs to them all.
mistake-whole-seconds = Only whole seconds earn tokens, so a key that has waited 900 ms has earned nothing.

note-clock-back-mints = If the clock steps back and is then put right, the same time is paid for twice, and an empty bucket gets free tokens.
note-clock-back-locks-out = If the clock steps back an hour, a client with tokens to spare is denied.
note-clock-back-crashes = If the clock steps back, take() fails instead of answering.
note-never-forgets = Thousands of clients each came once and left, and memory only grew. A full bucket can be forgotten.
note-scans-keys = Each call looks through every key, so the limiter slows down just when it has the most clients.

limiter-settings = capacity { $capacity }, { -rate } { $rate }, made when now() was { $start }
limiter-pair = Limiter 1: { $first }. Limiter 2: { $second }
limiter-answer = { $decision ->
    [allowed] allowed
   *[denied] denied
}, { -wait } { NUMBER($wait, maximumSignificantDigits: 12) }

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
calls-by-clients = { $gap ->
    [0] At { $at } ms
   *[other] Every { $gap } ms from { $at } to { $until } ms
}, { $call } and each client up to { $last }, once each: { call-decision }
call-wrong = At { $at } ms, { $call }: { call-decision } ← the wrong answer
call-stopped = At { $at } ms, { $call } ← it stopped here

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
wrong-no-wait = A denial’s wait must be above 0, or the client comes straight back.
wrong-denied-wait = The wait is wrong. The bucket should hold { tokens-held }, so the next whole token is { NUMBER($wait, maximumFractionDigits: 6) } ms away.

because-other-keys = { $fact } Without the other keys’ calls, the answer is different.
because-other-limiter = { $fact } Without the other limiter, the answer is different.
because-denials = { $fact } Without the earlier denials, the answer is different.
because-overflow = { $fact } Whatever is earned while the bucket is full is lost, even part of a token.

fault-with-key = { $cause } (The key was { $key }.)
fault-contract = { $kind ->
    [no-export] The file does not export a class named TokenBucketLimiter. Write: export class TokenBucketLimiter
    [no-take] TokenBucketLimiter has no take(key) method.
    [async-answer] Malformed answer: take() returned a promise. It must answer at once, so it cannot be async.
    [bad-answer] Malformed answer: take() returned { $detail }, not an object with allowed and { -wait }.
    [bad-allowed] Malformed answer: allowed must be true or false, but it was { $detail }.
   *[bad-wait] Malformed answer: { -wait } must be a finite number, but it was { $detail }.
}

story-setting = Capacity { $capacity }, { $rate ->
        [1] 1 token
       *[other] { $rate } tokens
    } a second: { $calls }.
story-count = { $count ->
        [1] one call
        [2] two calls
        [3] three calls
       *[other] { $count } calls
    }
story-calls = { story-count } at { $at } s
story-calls-by = { story-count } for { $key } at { $at } s
story-calls-on = { story-count } for { $key } on limiter { $limiter } at { $at } s
story-then = { $before }, { $next }
story-many = { $count } calls, the last at { $at } s
story-wait = You said wait { NUMBER($said, maximumSignificantDigits: 12) } ms; the next token is { NUMBER($wait, maximumFractionDigits: 6) } ms away.
story-no-wait = You denied the last, but said wait { NUMBER($said, maximumSignificantDigits: 12) } ms.
story-allowed-to-wait = You allowed the last, but said wait { NUMBER($said, maximumSignificantDigits: 12) } ms; an allowed call waits 0.
story-allowed = You allowed the last; its bucket holds { tokens-held }.
story-denied = You denied the last; its bucket holds { tokens-held }.

sketch-tokens = Tokens
sketch-wait = wait { $wait } ms

hint-shared-bucket-where = Follow the key from take() into { -bucket-for }. Where is it used?
hint-shared-bucket-idea = Each key needs a bucket of its own, made full when the key is first seen. A Map takes any string as a key; a plain object does not.
hint-no-cap-where = Look at what { -refill } does after a very long quiet spell.
hint-no-cap-idea = A bucket holds only so much. Whatever is earned while it is full spills.
hint-lost-fractions-where = In { -refill }, work out what is earned after 300 ms at 1 token a second. Then see what happens to { -refilled-at }.
hint-lost-fractions-idea = The 0.3 of a token is rounded away, and the time that earned it is forgotten. Tokens need not be whole.
hint-wrong-wait-where = Look at what a denial counts as missing.
hint-wrong-wait-idea = The client needs one token to get in, not a full bucket.
hint-other-where = Take the first story below, and follow its calls through your code by hand. { -print } can show your tokens at each call.
hint-other-idea = Every call does three things, in order: add what was earned since last time, cap it, and take one token if there is one. A denial changes nothing else.

load-setting = Five clients each send { $usual } requests a second to { $workers } workers, which can serve { $capacity } a second in all. Then one client sends { $peak } a second for { $length }. The limiter is set to a capacity of { $burst } and a refill of { $rate } a second. Callers wait up to { $timeout }.
load-summary = { $failed } of the polite clients’ { $polite } requests failed. Of all { $offered }: { $served } answered in time, { $late } too late, { $refused } denied, { $left } still in hand.
load-telling = Polite requests that failed, total
load-rush = flood
