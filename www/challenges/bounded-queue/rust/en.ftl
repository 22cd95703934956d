-timeout = options.timeout
-service = options.service
-retry-after = options.retry_after

mistake-no-age-limit = Work never grows too old. Keep the now at which each job was offered, and compare it in next().
mistake-not-rounded-up = Retry-After is not rounded up to whole seconds. as_secs() rounds down.

note-queues-share = A new queue hands out jobs that were offered to another. A static belongs to them all.

queue-settings = capacity { $capacity }, timeout { $timeout } ms, service { $service } ms, retry_after { $retry } ms, on a clock that starts at { $start } ms

fault-contract = { $kind ->
    [bad-next] Malformed answer: next() returned a job that was never offered.
    [bad-job] Malformed answer: a job that was never offered was refused.
   *[garbled] The answers could not be read.
}
fault-interface =
    The tests cannot call it. They need the starter’s Job, Kind, Options and Response, and a pub struct BoundedQueue with:
    pub fn new(options: Options, refuse: Refuse) -> Self
    pub fn offer(&mut self, job: Job, now: Duration)
    pub fn next(&mut self, now: Duration) -> Option<Job>

    { $detail }
