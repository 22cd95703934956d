# Names in the code. Each other programming language gives its own.
-timeout = timeoutMs
-service = serviceMs
-retry-after = retryAfterMs
-shed = shed()

requirement-length = A bound on length
requirement-length-detail = No more work waits than the capacity. Work that finds the queue full is refused at once.
requirement-age = Time left to serve
requirement-age-detail = Work is handed out only if a slow request would still end by the timeout.
requirement-health = Health checks first
requirement-health-detail = A check goes before all work, takes no place, and gets into a full queue.
requirement-retry-after = Say when to come back
requirement-retry-after-detail = Every refusal is a 503 with Retry-After: { -retry-after } in whole seconds, rounded up.
requirement-once = One answer each
requirement-once-detail = Every request is handed out or refused, exactly once.
requirement-serve = Serve what you can
requirement-serve-detail = Work that has a place and enough time is handed out, oldest first.
