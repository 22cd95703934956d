hint-retries-final-line = Em isWorthRetrying, escreva: return reply.status === 429 || reply.status >= 500;
hint-no-jitter-line = Termine backoff com: return options.random() * ceiling;
hint-no-cap-line = Em backoff, escreva: const ceiling = Math.min(options.capMs, options.baseMs * 2 ** attempt);
hint-ignores-retry-after-line = No loop, escreva: const wait = (reply.retryAfter ?? 0) * 1000 + backoff(attempt, options);
hint-no-deadline-line = Antes do sleep, acrescente: if (options.now() + wait >= options.deadline) return reply;
hint-other-line = Logo antes do sleep, acrescente console.log(reply, wait) e compare a saída com a história.
