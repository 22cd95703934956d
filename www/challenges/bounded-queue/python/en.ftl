-timeout = timeout_ms
-service = service_ms
-retry-after = retry_after_ms
-shed = _shed()

mistake-no-age-limit = Work never grows too old. Use the now() that you were given: time.time() and the like stand still in these tests.
mistake-not-rounded-up = Retry-After is not rounded up to whole seconds. // and int() round down, and round() goes to the nearest, or to the even one at a half. Use math.ceil().
mistake-rounds-to-even = round() sends a half to the even number, so adding a half first is not rounding up: exactly 1 s becomes 2. Use math.ceil().
mistake-silent-drop = Work is dropped without a refusal, so its caller waits for nothing. A deque(maxlen=…) does that when it is full.

note-queues-share = A new queue hands out jobs that were offered to another. A deque or a list that is a class attribute is made once for all instances. Make it in __init__.

fault-contract = { $kind ->
    [no-export] The file has no class named BoundedQueue at its top level.
    [signature] The tests call BoundedQueue(capacity=…, timeout_ms=…, service_ms=…, retry_after_ms=…, now=…, refuse=…), so __init__ must take self and these names.
    [no-method] BoundedQueue needs both offer(self, job) and next(self).
    [async] Malformed answer: a coroutine. offer() and next() cannot be async.
    [bad-next] Malformed answer: next() returned { $detail }, not an offered job or None.
    [bad-job] Malformed answer: refuse() was given { $detail }, not an offered job.
    [bad-response] Malformed answer: refuse() was given { $detail }, which does not fit refuse(job, status, headers). The status is a whole number, and the headers are a dict of text.
   *[garbled] The answers could not be read. Does the code change a standard module?
}
