hint-retries-final-line = Em is_worth_retrying, escreva: return reply.status == 429 or reply.status >= 500
hint-no-jitter-line = Termine backoff com: return random() * ceiling
hint-no-cap-line = Em backoff, escreva: ceiling = min(cap_ms, base_ms * 2**attempt)
hint-ignores-retry-after-line = No loop, escreva: wait = (reply.retry_after or 0) * 1000 + backoff(attempt)
hint-no-deadline-line = Numa linha antes do sleep, acrescente: if now() + wait >= deadline: return reply
hint-other-line = Logo antes do sleep, acrescente print(reply, wait) e compare a saída com a história.
