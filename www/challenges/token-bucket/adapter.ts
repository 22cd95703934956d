import type { Adapt } from "../../src/runner/languages/typescript/driver.ts";

interface Limiter {
  take?: (key: string) => unknown;
}

type Constructor = new (options: { capacity: number; refillPerSecond: number; now: () => number }) => Limiter;

const { isFinite } = Number;

/** A denial is its wait, which is finite. One number crosses to the tests faster than an object. */
const [ALLOWED, ALLOWED_WITH_WAIT] = [Infinity, -Infinity];

export const adapt: Adapt = ({ TokenBucketLimiter }, refuse) => {
  const limiters: Record<number, { limiter: Limiter; clock: { now: number } }> = {};
  let count = 0;
  let wait = 0;
  let clockReads = 0;

  return {
    create(capacity: number, refillPerSecond: number, now: number) {
      if (typeof TokenBucketLimiter !== "function") return refuse("no-export");
      const clock = { now };
      const limiter = new (TokenBucketLimiter as Constructor)({
        capacity,
        refillPerSecond,
        now: () => {
          clockReads++;
          return clock.now;
        },
      });
      limiters[count] = { limiter, clock };
      return count++;
    },

    take(index: number, key: string, now: number) {
      const made = limiters[index];
      if (typeof made?.limiter.take !== "function") return refuse("no-take");
      made.clock.now = now;
      const answer = made.limiter.take(key);
      if (typeof answer !== "object" || answer === null) return refuse("bad-answer", answer);
      const { allowed, retryAfterMs } = answer as Record<string, unknown>;
      if (typeof allowed !== "boolean")
        return refuse("then" in answer ? "async-answer" : "bad-allowed", allowed);
      if (!isFinite(retryAfterMs)) return refuse("bad-wait", retryAfterMs);
      wait = retryAfterMs as number;
      return !allowed ? wait : wait === 0 ? ALLOWED : ALLOWED_WITH_WAIT;
    },

    lastWait: () => wait,
    clockReads: () => clockReads,
  };
};
