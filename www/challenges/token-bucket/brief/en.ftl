# Names in the code. Each other programming language gives its own.
-rate = refillPerSecond
-wait = retryAfterMs
-real-clock = Date.now()
-print = console.log
-bucket-for = bucketFor()
-refill = refill()
-refilled-at = refilledAt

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
