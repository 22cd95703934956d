hint-retries-final-line = In is_worth_retrying, write: return reply.status == 429 or reply.status >= 500
hint-no-jitter-line = End backoff with: return random() * ceiling
hint-no-cap-line = In backoff, write: ceiling = min(cap_ms, base_ms * 2**attempt)
hint-ignores-retry-after-line = In the loop, write: wait = (reply.retry_after or 0) * 1000 + backoff(attempt)
hint-no-deadline-line = On a line before the sleep, add: if now() + wait >= deadline: return reply
hint-other-line = Just before the sleep, add print(reply, wait), and compare what it prints with the story.
