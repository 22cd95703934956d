untested-never-retries = Not tested, since your code never made a second call.
untested-never-sleeps = Not tested, since your code never waited of its own accord before a retry.
untested-never-backs-off = Not tested, since your waits neither grow nor vary by much.
untested-never-grows = Not tested, since your waits never grew, or stayed tiny.
untested-never-obeys = Not tested, since your code never waited out a Retry-After and called again.
untested-never-stops = Not tested, since your code never gave up on a wait that would pass the deadline.

mistake-retries-final = Every error is retried, even one such as 400 or 404 that will be the same next time.
mistake-no-jitter = The waits have no jitter, so clients that fail together come back together.
mistake-no-cap = The ceiling goes on doubling past { -cap }.
mistake-ignores-retry-after = Retry-After makes no difference to the wait.
mistake-no-deadline = The calls go on after the deadline has passed.
mistake-gives-up-on-429 = A 429 is treated as final. It is the one 4xx here that asks you to come back later.
mistake-extra-attempt = There is one call too many: { -attempts } counts the first call too.
mistake-missing-attempt = There is one call too few.
mistake-sleeps-after-last = It sleeps after the last attempt, when there is nothing left to wait for.
mistake-equal-jitter = This is equal jitter: no wait is under half of the ceiling. Full jitter starts from 0.
mistake-partial-jitter = The jitter is partial: no wait is ever short, so the clients still come back in a bunch. Full jitter runs from 0 to the ceiling.
mistake-first-retry-at-once = The first retry does not wait at all. Its ceiling is { -base } × 2⁰, which is { -base }.
mistake-jitter-after-cap = The jitter is added to the capped wait, so the total passes the cap. Pick a wait below the ceiling.
mistake-no-jitter-at-cap = The cap is applied after the jitter, so in a long outage the waits land exactly on it. Cap first.
mistake-exponent-high = Every ceiling below the cap is twice what it should be. The first is { -base } × 2⁰.
mistake-exponent-low = Every ceiling below the cap is half what it should be. The first is { -base } × 2⁰.
mistake-own-random = The jitter does not come from the random() that you were given. With { -real-random }, no test can repeat a run.
mistake-sleep-not-awaited = It calls sleep(), and goes on without waiting for it. Write: await options.sleep(wait)
mistake-overflow = After many attempts the ceiling overflows. A shift such as 1 << attempt has only 32 bits, and 2 ** 1024 is Infinity.
mistake-retry-after-in-ms = Retry-After is read as milliseconds. It counts seconds.
mistake-retry-after-capped = Retry-After is cut down to { -cap }. The cap limits your own backoff, not what the server asks for.
mistake-sleeps-to-deadline = It starts a wait that cannot end before the deadline. Add the wait to now(), and check before you sleep.
mistake-real-clock = It heeds the deadline, but never calls the now() that it was given, so it cannot know how much time is left. { -real-clock } and the like say nothing of the tests’ clock.
mistake-sleeps-in-seconds = Every wait is 1,000 times too short. This sleep() takes milliseconds, not seconds.

note-header-herd = Clients that get the same Retry-After all come back at the same instant. Add the jitter on top of it.
note-header-zero-spins = Retry-After: 0 replaces the backoff, so the loop calls again at once, as fast as the server can refuse.

hint-retries-final-where = Look at { -worth-retrying }. Which statuses does it say yes to?
hint-retries-final-idea = A 4xx says that the request is wrong, and it will be just as wrong next time. The exception is 429, which says “not now”.
hint-no-jitter-where = Look at what backoff returns. How would it differ between two clients?
hint-no-jitter-idea = The ceiling is the longest that a wait may be. Let each client pick its own share of it, at random.
hint-no-cap-where = Look at the ceiling in backoff. What is it after twenty failures?
hint-no-cap-idea = The ceiling is the smaller of the doubled base and the cap. Take that before any jitter.
hint-ignores-retry-after-where = Look at how the loop works out the wait. Which field of the reply is never read?
hint-ignores-retry-after-idea = Retry-After is the least that you may wait. It is in seconds, and may be missing. Add your backoff on top, so that clients who were told the same do not return together.
hint-no-deadline-where = Look just before the sleep. Will anyone still want the answer when it ends?
hint-no-deadline-idea = You know the wait before you start it. If it would end at the deadline or later, give up now.
hint-other-where = Take the first failing requirement, and follow its story through your loop by hand.
hint-other-idea = After each reply, ask in order: can it go better, is an attempt left, how long is the wait, and does that fit before the deadline?

fault-contract = { $kind ->
    [no-export] The file does not export a function named retry. Write: export async function retry
    [no-call] retry() finished without making a call. The first call is always made.
    [bad-answer] Malformed answer: retry() gave { $detail }, not a reply with a numeric status. When you give up, return the last reply.
    [never-settles] The promise from retry() never settled. It is waiting for something other than call() or sleep().
    [endless] retry() goes on sleeping and never finishes. Look for a loop with no way out.
   *[unreadable] What retry() did could not be read back. Leave the built-in objects as they are.
}

load-setting = { $clients } clients call at once, and each runs the loop with { -attempts } { $attempts }, { -base } { $base }, { -cap } { $cap } and no deadline. The server takes { $workers } at a time, for { $service } each, and answers the rest with a bare 503.
load-summary = { $lost ->
        [0] All { $served } were served, in { $finish }.
       *[other] { $served } were served, and { $lost } gave up.
    } That took { $calls } calls, with up to { $peak } retries in 10 ms.

retry-settings = { -attempts } { $attempts }, { -base } { $base }, { -cap } { $cap }, { $deadline }, { $chance }
deadline-none = { $start ->
    [0] no deadline
   *[other] no deadline, a start at now() = { $start }
}
deadline-after = { $start ->
    [0] deadline at { $ms } ms
   *[other] deadline { $ms } ms after a start at now() = { $start }
}
chance-steady = random() always { NUMBER($draw, maximumFractionDigits: 6) }
chance-varied = random() different each time
chance-crowd = { $count } clients at once, each with its own clock and draws

reply = { $status }
reply-header = { $reply } with Retry-After: { $seconds }
reply-slow = { $reply } after { $ms } ms
replies-same = { $reply }, { $count } times
replies-more = { $before }, and so on
replies-then = { $before }, then { $next }
story-setting = With { $settings }: the server answers { $replies }.
story-shared = This is one of those clients. Look for a variable that calls of retry() share.
story-verdict = { $actual } { $expected }

call-made = At { $at } ms, call { $call }: { $reply }
call-wrong = At { $at } ms, call { $call } ← the wrong step
call-returned = At { $at } ms, retry() returned ← the wrong step
call-one-of-many = At { $at } ms, call { $call } ← after one of those waits
call-asleep = At { $at } ms, retry() was still sleeping ← the wrong step
call-overflowed = At { $at } ms, a number overflowed ← the wrong step
call-opening = retry() starts
call-draws = random() gives { $draws }
call-draws-formula = random() gives (x − 1) ÷ { $modulus }, where x starts at { $seed } and becomes x × { $multiplier } mod { $modulus } before each draw

waits-same = exactly { NUMBER($from, maximumFractionDigits: 1) } ms
waits-tiny = at most { NUMBER($to, maximumSignificantDigits: 2) } ms
waits-range = from { NUMBER($from, maximumFractionDigits: 0) } to { NUMBER($to, maximumFractionDigits: 0) } ms, the middle half from { NUMBER($lower, maximumFractionDigits: 0) } to { NUMBER($upper, maximumFractionDigits: 0) } ms

flaw = { $kind ->
    [delayed] It slept before its first call.
    [impatient] It did not wait for a reply.
    [same-draw] One draw was used for two waits.
    [few-draws] There were fewer draws than waits.
    [ever-under-ceiling] The waits stop short of their ceiling.
    [after-success] A call that had worked was made again.
    [final] A request that cannot succeed was sent again.
    [too-many] There were more calls than { -attempts }.
    [gave-up] It gave up with attempts to spare.
    [gave-up-with-time] It gave up with attempts and time to spare.
    [lingered] It slept, and then made no call.
    [wrong-reply] What it returned was not the last reply.
    [late] A call started when the time was up.
    [bad-sleep] sleep() was given something that is not a length of time.
    [overflow] A long outage crashes the loop.
    [over-ceiling] A wait was longer than its ceiling.
    [too-soon] It came back sooner than the server asked.
    [long-after-header] It waited too long after a Retry-After.
    [unrepeatable] The same draws gave different waits.
    [under-ceiling] The waits stop short of their ceiling.
   *[bunched] The waits are not spread evenly from 0 to their ceiling.
}
flaw-actual = { $kind ->
    [delayed] You made the first call at { $first } ms.
    [impatient] You went on at { $next } ms, while call { $call } was under way.
    [same-draw] After call { $call }, every client waited the same share of its ceiling as after call { $before }.
    [few-draws] You made { $call } waits from { $draws } draws.
    [ever-under-ceiling] The { $count } waits up to the one after call { $call } were { $waits }.
    [gave-up] You gave up after call { $call }.
    [gave-up-with-time] You gave up after call { $call }, at { $next } ms.
    [lingered] You slept after call { $call }, and returned at { $next } ms.
    [wrong-reply] You returned a { $returned }.
    [late] You called again at { $next } ms.
    [after-success] You called again after the { $status }.
    [final] You called again after the { $status }.
    [too-many] You called again after call { $call }.
    [bad-sleep] After call { $call } you asked for sleep({ $asked }).
    [overflow] { $line ->
        [0] After call { $call }, a number overflowed.
       *[other] After call { $call }, a number overflowed on line { $line }.
    }
    [unrepeatable] Two clients with the same draws waited { $wait } and { $twin } ms.
    [under-ceiling] After call { $call }, the clients waited { $waits }.
    [bunched] After call { $call }, the clients waited { $waits }.
    [uneven] The { $count } waits up to the one after call { $call } were { $waits }.
   *[wait] After call { $call } you waited { $wait } ms.
}
flaw-expected = { $kind ->
    [delayed] The first call is made at once.
    [impatient] Wait for its reply, which comes at { $replied } ms.
    [same-draw] Each wait needs a new draw.
    [few-draws] Each wait needs a new draw.
    [after-success] A { $status } is a success: return it.
    [final] A { $status } will be the same next time: return it.
    [too-many] That was the last attempt: return its reply.
    [gave-up] A { $status } may go better next time, and an attempt is left.
    [gave-up-with-time] Even the longest wait, { $most } ms, would end before the deadline.
    [lingered] With no call to come, return as the reply arrives, at { $replied } ms.
    [wrong-reply] Return the last reply, which was a { $status }.
    [late] No call may start at { $deadline } ms or later: return the last reply.
    [too-soon] The server asked for at least { $least } ms.
    [over-ceiling] The wait should be at most its ceiling, { $most } ms.
    [unrepeatable] The draws alone should decide the wait.
    [bad-sleep] The wait should be from { $least } to { $most } ms.
    [overflow] The ceiling stops at { -cap }, however many attempts have failed.
    [long-after-header] The wait should be from { $least } to { $most } ms.
   *[spread] The waits should be spread evenly from 0 to { $most } ms.
}

sketch-return = return
sketch-reply = the reply comes
sketch-deadline = no call after this
sketch-window = retry in here
sketch-call = call { $call }
