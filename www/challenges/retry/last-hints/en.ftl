hint-retries-final-line = In isWorthRetrying, write: return reply.status === 429 || reply.status >= 500;
hint-no-jitter-line = End backoff with: return options.random() * ceiling;
hint-no-cap-line = In backoff, write: const ceiling = Math.min(options.capMs, options.baseMs * 2 ** attempt);
hint-ignores-retry-after-line = In the loop, write: const wait = (reply.retryAfter ?? 0) * 1000 + backoff(attempt, options);
hint-no-deadline-line = Before the sleep, add: if (options.now() + wait >= options.deadline) return reply;
hint-other-line = Just before the sleep, add console.log(reply, wait), and compare what it prints with the story.
