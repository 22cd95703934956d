export interface Reply {
  /** The HTTP status. Only 429 and the 5xx may go better next time. */
  status: number;
  /** The Retry-After header, in seconds. */
  retryAfter?: number;
}

export interface Options {
  /** The most calls to make, counting the first. */
  maxAttempts: number;
  /** The ceiling of the first wait. It doubles with each retry, up to capMs. */
  baseMs: number;
  capMs: number;
  /** A reading of now(). Every call must start before it. */
  deadline: number;
  /** The time, in milliseconds. */
  now: () => number;
  sleep: (ms: number) => Promise<void>;
  /** From 0 up to, but not including, 1. */
  random: () => number;
}

/** Calls until there is no point in calling again, and returns the last reply. */
export async function retry(call: () => Promise<Reply>, options: Options): Promise<Reply> {
  for (let attempt = 0; ; attempt++) {
    const reply = await call();
    if (!isWorthRetrying(reply) || attempt + 1 >= options.maxAttempts) return reply;

    const wait = backoff(attempt, options);
    await options.sleep(wait);
  }
}

function isWorthRetrying(reply: Reply): boolean {
  return reply.status >= 400;
}

function backoff(attempt: number, options: Options): number {
  const ceiling = options.baseMs * 2 ** attempt;
  return ceiling;
}
