-attempts = max_attempts
-base = base_ms
-cap = cap_ms
-worth-retrying = is_worth_retrying
-real-random = random.random()
-real-clock = time.time()

mistake-overflow = After many attempts the ceiling overflows. An int has no limit, but from 2 ** 1024 on it is too large for a float. Take the cap before anything makes it one.

fault-contract = { $kind ->
    [no-export] The file has no function named retry at its top level.
    [signature] The tests call retry(call, max_attempts=…, base_ms=…, cap_ms=…, deadline=…, now=…, sleep=…, random=…), so your function must take these names.
    [async] retry() returned a coroutine. Here call() and sleep() are plain functions, so write def, not async def.
    [no-call] retry() finished without making a call. The first call is always made.
    [bad-answer] Malformed answer: retry() gave { $detail }, not a reply with a status. When you give up, return the last reply.
    [endless] retry() goes on sleeping and never finishes. Look for a loop with no way out.
   *[unreadable] What retry() did could not be read back. Leave the standard modules as they are.
}
