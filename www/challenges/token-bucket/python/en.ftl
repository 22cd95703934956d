-rate = refill_per_second
-wait = retry_after_ms
-real-clock = time.time()
-print = print()
-bucket-for = _bucket_for()
-refill = _refill()
-refilled-at = refilled_at

mistake-lost-fractions = Each refill is rounded down, and the rest is thrown away. int(), math.floor() and // all do that.
mistake-whole-seconds = Only whole seconds earn tokens, so a key that has waited 900 ms has earned nothing. // drops the fraction, and / keeps it.
mistake-rounding = Rounding changes the number of tokens. round() makes up time or loses it, and sends a half to the even number. Keep the exact fraction, and beware of adding up an interval such as a third of a second in floats.
mistake-wait-rounded-down = The wait can be rounded down, so a client that obeys it comes back just too soon. int(), // and round() can all do that. Use math.ceil().
mistake-shared-limiters = Two limiters share their buckets. A dict that is a class attribute, or a default argument, is made once for all instances. Make it in __init__.
mistake-idle-overflow = After a very long quiet spell, the bucket is not full. Look for a remainder or a cap on the time that has passed.
mistake-plain-object = Some keys, such as constructor and __proto__, get other answers than the rest. A dict takes any string.

hint-shared-bucket-idea = Each key needs a bucket of its own, made full when the key is first seen. A dict takes any string as a key.

fault-contract = { $kind ->
    [no-export] The file has no class named TokenBucketLimiter at its top level.
    [signature] The tests call TokenBucketLimiter(capacity=…, refill_per_second=…, now=…), so __init__ must take self and these names.
    [no-take] TokenBucketLimiter has no take(self, key) method.
    [async-answer] Malformed answer: take() returned a coroutine. It must answer at once, so it cannot be async.
    [bad-answer] Malformed answer: take() returned { $detail }, not a tuple of allowed and retry_after_ms.
    [bad-allowed] Malformed answer: allowed must be True or False, but it was { $detail }.
   *[bad-wait] Malformed answer: retry_after_ms must be a finite number, but it was { $detail }.
}
