import { CEILING, HEADER, JITTER, SLEEP, TOO_LATE, WORTH_IT } from "./model.ts";

type Edits = Record<string, string>;

const UNCAPPED = "options.baseMs * 2 ** attempt";
const SPENT = "attempt + 1 >= options.maxAttempts";

/** Each of the starter's bugs, the one requirement that it breaks, and how to put it back into the solution. */
export const BUGS: [string, string, Edits][] = [
  ["retries-final", "final", { [WORTH_IT]: "reply.status >= 400" }],
  ["no-cap", "cap", { [CEILING]: UNCAPPED }],
  ["no-jitter", "jitter", { [JITTER]: "ceiling" }],
  ["ignores-retry-after", "retry-after", { [HEADER]: "0" }],
  ["no-deadline", "deadline", { [TOO_LATE]: "false" }],
];

/** Wrong fixes, with the requirements that they break. */
export const NAMED: [string, string[], Edits][] = [
  ["gives-up-on-429", ["attempts"], { [WORTH_IT]: "reply.status >= 500" }],
  ["extra-attempt", ["attempts"], { [SPENT]: "attempt >= options.maxAttempts" }],
  ["missing-attempt", ["attempts"], { [SPENT]: "attempt + 2 >= options.maxAttempts" }],
  [
    "sleeps-after-last",
    ["attempts"],
    { [` || ${SPENT}`]: "", [SLEEP]: `${SLEEP} if (${SPENT}) return reply;` },
  ],
  ["equal-jitter", ["jitter"], { [JITTER]: `ceiling / 2 + ${JITTER} / 2` }],
  ["partial-jitter", ["jitter"], { [JITTER]: `0.75 * ceiling + ${JITTER} / 4` }],
  ["partial-jitter", ["jitter"], { [JITTER]: `0.1 * ceiling + 0.9 * ${JITTER}` }],
  ["first-retry-at-once", ["backoff", "jitter"], { [JITTER]: `attempt ? ${JITTER} : 0` }],
  ["jitter-after-cap", ["backoff", "cap", "jitter"], { [JITTER]: `ceiling + ${JITTER}` }],
  ["no-jitter-at-cap", ["jitter"], { [CEILING]: UNCAPPED, [JITTER]: `Math.min(options.capMs, ${JITTER})` }],
  [
    "sleep-not-awaited",
    ["backoff", "cap", "jitter", "retry-after", "deadline"],
    { [SLEEP]: "options.sleep(wait);" },
  ],
  ["exponent-high", ["backoff"], { "2 ** attempt": "2 ** (attempt + 1)" }],
  ["exponent-low", ["backoff"], { "2 ** attempt": "2 ** (attempt - 1)" }],
  ["own-random", ["jitter"], { "options.random()": "Math.random()" }],
  ["overflow", ["cap"], { "2 ** attempt": "(1 << attempt)" }],
  ["overflow", ["cap"], { [JITTER]: `options.random() * (${UNCAPPED}) * (ceiling / (${UNCAPPED}))` }],
  ["retry-after-in-ms", ["retry-after"], { [HEADER]: "(reply.retryAfter ?? 0)" }],
  ["retry-after-capped", ["retry-after"], { [HEADER]: `Math.min(options.capMs, ${HEADER})` }],
  ["real-clock", ["deadline"], { "options.now()": "Date.now()" }],
  [
    "sleeps-in-seconds",
    ["backoff", "cap", "jitter", "retry-after", "deadline"],
    { [SLEEP]: "await options.sleep(wait / 1000);" },
  ],
  ["sleeps-to-deadline", ["deadline"], { "now() + wait": "now()" }],
];

/** Wrong in ways that have no name. */
export const UNNAMED: Record<string, Edits> = {
  "the mean of two draws": { [JITTER]: "((options.random() + options.random()) / 2) * ceiling" },
  "one draw for every wait": { "options.random()": "(options.draw ??= options.random())" },
  "nine tenths of the ceiling": { [JITTER]: `0.9 * ${JITTER}` },
  "a ceiling that triples": { "2 ** attempt": "3 ** attempt" },
  "a ceiling that wraps to 0": { [UNCAPPED]: `(${UNCAPPED}) >>> 0` },
  "a call at the deadline": { ">= options.deadline": "> options.deadline" },
  "a deadline that leaves out Retry-After": { "now() + wait": `now() + wait - ${HEADER}` },
  "a header that may be missing": { [HEADER]: "reply.retryAfter * 1000" },
  "a header of an hour at most": { [HEADER]: `Math.min(3.6e6, ${HEADER})` },
  "a header that is read on a 429 alone": { [HEADER]: `(reply.status === 429 ? ${HEADER} : 0)` },
  "no backoff after a 502": {
    "backoff(attempt, options);": "(reply.status === 502 ? 0 : backoff(attempt, options));",
  },
  "no jitter under a deadline": {
    "options.random()": "(options.deadline < Infinity ? 1 : options.random())",
  },
  "a wait that is shortened by the call's own time": {
    "const reply =": "const began = options.now(); const reply =",
    "backoff(attempt, options);": "Math.max(0, backoff(attempt, options) - (options.now() - began));",
  },
  "an exponent that does not count the replies with a header": {
    "backoff(attempt, options);":
      "backoff(reply.retryAfter ? options.bare ?? 0 : (options.bare = (options.bare ?? -1) + 1), options);",
  },
  "a cap of its own, just under the largest": { [CEILING]: `Math.min(55_000, ${CEILING})` },
  "the longer of two draws after a 429": {
    "backoff(attempt, options);":
      "Math.max(backoff(attempt, options), reply.status === 429 ? backoff(attempt, options) : 0);",
  },
  "an exponent of eight bits": { "2 ** attempt": "2 ** (attempt % 256)" },
  "a pool of draws that is used again": {
    "options.random()": "((options.pool ??= [])[attempt % 256] ??= options.random())",
  },
  "a deadline of a day, when there is none": {
    ">= options.deadline": ">= Math.min(options.deadline, (options.began ??= options.now()) + 864e5)",
  },
  "a wait before the first call": { "  for (let attempt": "  await options.sleep(0.5);\n  for (let attempt" },
  "a call that is not waited for": {
    "await call();": "await Promise.race([call(), options.sleep(1500).then(() => ({ status: 503 }))]);",
  },
  "a reply of its own": { "options.deadline) return reply": "options.deadline) return { status: 504 }" },
};
