# Names in the code. Each other programming language gives its own.
-attempts = maxAttempts
-base = baseMs
-cap = capMs
-worth-retrying = isWorthRetrying
-real-random = Math.random()
-real-clock = Date.now()

requirement-attempts = The right number of calls
requirement-attempts-detail = A 429 or a 5xx is tried again, up to { -attempts } calls in all. The last reply is returned at once.
requirement-final = Only what can succeed
requirement-final-detail = Any other 4xx is final, and is returned at once.
requirement-backoff = A ceiling that doubles
requirement-backoff-detail = The first wait can be as long as { -base }, the second twice that, and so on.
requirement-cap = A ceiling that stops
requirement-cap-detail = The ceiling grows to { -cap } and stays there, however many attempts have failed.
requirement-jitter = Full jitter
requirement-jitter-detail = The random() that you are given spreads each wait evenly from 0 to its ceiling, at the cap too.
requirement-retry-after = The server has its say
requirement-retry-after-detail = Wait at least as long as Retry-After says, even past the cap. You may add up to one ceiling.
requirement-deadline = Inside the deadline
requirement-deadline-detail = Every call starts before the deadline. If a wait would reach it, return the last reply without sleeping.
