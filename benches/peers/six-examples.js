// What an instructor would write without a grader: one example for each requirement.
// The benchmark copies it beside each submission.

export const SIX_EXAMPLES = `
import { expect, test } from "vitest";
import { TokenBucketLimiter } from "./rate-limiter.ts";

function bucket(capacity, refillPerSecond) {
  const clock = { ms: 0 };
  const limiter = new TokenBucketLimiter({ capacity, refillPerSecond, now: () => clock.ms });
  const take = (ms, key = "a") => ((clock.ms = ms), limiter.take(key));
  return { take, allowed: (...times) => times.map((ms) => take(ms).allowed) };
}

test("burst", () => expect(bucket(2, 1).allowed(0, 0, 0)).toEqual([true, true, false]));
test("per-key", () => {
  const { take } = bucket(1, 1);
  expect([take(0, "a").allowed, take(0, "b").allowed]).toEqual([true, true]);
});
test("cap", () => expect(bucket(1, 1).allowed(0, 9000, 9000)).toEqual([true, true, false]));
test("fractions", () => expect(bucket(2, 1).allowed(0, 0, 1500, 2000)).toEqual([true, true, true, true]));
test("retry-after", () => {
  const { take, allowed } = bucket(2, 1);
  allowed(0, 0);
  expect(take(250).retryAfterMs).toBe(750);
});
test("no-spend", () => expect(bucket(1, 1).allowed(0, 250, 500, 1000)).toEqual([true, false, false, true]));
`;
