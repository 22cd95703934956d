untested-never-serves = Not tested, since your queue never handed out any work.
untested-never-refuses = Not tested, since your queue never refused a job.
untested-never-queues = Not tested, since your queue never kept a line of work and then handed it out.
untested-never-waits = Not tested, since your queue never handed out work that had waited.
untested-no-check-first = Not tested, since your queue never put a health check ahead of waiting work.

mistake-no-bound = The queue takes any amount of work.
mistake-one-too-many = The queue holds one more than its capacity.
mistake-one-too-few = The queue holds one fewer than its capacity.
mistake-no-time-to-serve = The age limit is the whole timeout, which leaves no time to do the work.
mistake-no-age-limit = Work never grows too old. Use the now() that you were given.
mistake-stops-at-expired = After refusing expired work, next() gives up without looking behind it.
mistake-checks-wait = Health checks wait behind work.
mistake-checks-refused = A full queue refuses health checks.
mistake-checks-take-places = Health checks count towards the capacity.
mistake-no-retry-after = A refusal has no Retry-After header.
mistake-not-seconds = Retry-After is in milliseconds, not seconds.
mistake-not-rounded-up = Retry-After is not rounded up to whole seconds.
mistake-wrong-status = A refusal’s status is not 503.
mistake-silent-drop = Work is dropped without a refusal, so its caller waits for nothing.
mistake-rounds-to-even = Adding a half and rounding to the nearest even number is not rounding up: exactly 1 s becomes 2.
mistake-second-too-many = A wait of a whole number of seconds gets one more. Round up only when there is a fraction.
mistake-newest-first = The newest work is handed out first. This queue serves the oldest that can still be done in time.

note-queues-share = A new queue hands out jobs that were offered to another. A static field, or a variable outside the class, belongs to them all.

hint-no-bound-where = Look at offer(). When does it say no?
hint-no-bound-idea = A caller refused at once still has time to try elsewhere. Count the waiting work before adding to it.
hint-no-time-to-serve-where = Look at the age test in next().
hint-no-time-to-serve-idea = The caller waits for the queue and then for the work. Both must fit in the timeout.
hint-checks-wait-where = Follow a job whose kind is "health". What reads its kind?
hint-checks-wait-idea = A busy server must not look dead. Give checks a list of their own.
hint-no-retry-after-where = Look at the response in { -shed }.
hint-no-retry-after-idea = Told nothing, a caller may retry at once. The header is in whole seconds, and rounding down invites it too soon.
hint-other-where = Follow the first failing story through offer() and next().
hint-other-idea = Refuse work for two reasons only: the queue is full as it arrives, or its time has run out.

fault-contract = { $kind ->
    [no-export] The file does not export a class named BoundedQueue.
    [no-method] BoundedQueue needs both offer(job) and next().
    [async] Malformed answer: a promise. offer() and next() cannot be async.
    [bad-next] Malformed answer: next() returned { $detail }, not an offered job or undefined.
    [bad-job] Malformed answer: refuse() was given { $detail }, not an offered job.
    [bad-response] Malformed answer: refuse() was given { $detail }, not a numeric status with headers of text.
   *[garbled] The answers could not be read. Does the code change a built-in object?
}

load-setting = { $workers } workers can serve { $capacity } requests a second. They get { $usual } a second, and { $peak } for { $length }. Callers wait up to { $timeout }. The queue is given a capacity of { $places } and { -service } { $slow }. There are no health checks or retries, so this shows the two bounds alone.
load-summary = Of { $offered } requests: { $served } answered in time, { $late } too late, { $refused } refused, { $left } not answered.
load-telling = Oldest in the queue, seconds
load-rush = rush

queue-settings = capacity { $capacity }, { -timeout } { $timeout }, { -service } { $service }, { -retry-after } { $retry }, made when now() was { $start }
queue-story = Capacity { $capacity }, timeout { $timeout } ms, work takes { $service } ms: { $calls }.
queue-then = { $before }, { $next }
queue-omitted = …
queue-calls = { $call ->
    [work] request { $first }
    [pair] requests { $first } and { $last }
    [works] requests { $first } to { $last }
    [check] health check { $first }
    [checks] health checks { $first } to { $last }
    [next] next()
   *[nexts] next() { $count } times
} at { $at } ms
queue-wrong = { $kind ->
    [too-many] You kept { $job }, though the queue was full.
    [too-late] You handed out { $job } after a wait of { $age } ms. Its caller would need to wait { $end } ms.
    [check-waits] You handed out work while { $job } waited.
    [check-refused] You refused { $job }.
    [check-took-place] You refused { $job }, though only health checks made the queue look full.
    [response] You refused { $job } with { $actual }. With { -retry-after } at { $retry } ms, send { $expected }.
    [lost] You never handed out or refused { $job }.
    [twice] You answered { $job } twice.
    [with-room] You refused { $job }, though a place was free.
    [early] You refused { $job } after a wait of { $age } ms. It could have been done in { $end } ms.
    [overtaken] You handed out newer work before { $job }.
   *[idle] You gave the worker nothing while { $job } waited.
}
queue-harm = { $requirement ->
    [length] In a rush, this queue outgrows its bound.
    [age] The worker’s time goes on an answer that nobody reads.
    [health] Health checks and work get in each other’s way.
    [retry-after] The caller does not get the right signal to come back.
    [once] A caller needs one answer, no more and no fewer.
   *[serve] Work that could be served misses its turn.
}
queue-a-request = request { $id }
queue-a-check = health check { $id }
queue-fate = { $job } { $fate ->
    [served] handed out
    [rejected] refused
    [timed-out] handed out too late
    [wasted] answered again
    [kept] not refused
   *[waiting] left waiting
}
queue-response = { $status }, Retry-After: { $header }
queue-bare-response = { $status } and no Retry-After
queue-check = check
queue-level = Work waiting
tutor-fate-served = handed out
tutor-fate-timed-out = handed out too late
tutor-fate-wasted = answered again
