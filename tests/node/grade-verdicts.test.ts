import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { failed, gradeAll } from "./grade/command.ts";
import { edit } from "./grade/model.ts";
import { RIGHT } from "./token-bucket/right.ts";
import { BREAKS_AT_LEAST, BREAKS_ONLY, modelWith, NAMED, STARTER_BUGS } from "./grade/wrong.ts";

/** Grades the sources once, and checks each report in a test of its own. */
function each(title, sources, check, ...options) {
  describe(title, () => {
    let reports;
    beforeAll(() => {
      reports = gradeAll(sources, ...options);
    });
    test.each(Object.keys(sources))("%s", (name) => {
      check(reports[name], name);
    });
  });
}

each("passes", RIGHT, (report) => {
  expect(report).toMatchObject({ status: "pass", mistakes: [] });
});

for (const [id, sources] of Object.entries(BREAKS_ONLY)) {
  each(`fails only ${id}`, sources, (report, name) => {
    expect(report).toMatchObject({ status: "fail", mistakes: [NAMED[name] ?? []].flat() });
    expect(failed(report)).toEqual([id]);
  });
}

for (const [id, sources] of Object.entries(BREAKS_AT_LEAST)) {
  each(`fails ${id}`, sources, (report, name) => {
    expect(report).toMatchObject({ status: "fail", mistakes: [NAMED[name] ?? []].flat() });
    expect(failed(report)).toContain(id);
  });
}

const BUGS = Object.keys(STARTER_BUGS);
const STARTER = readFileSync("www/challenges/token-bucket/starter.ts", "utf8");
const combinations = Object.fromEntries(
  Array.from({ length: 16 }, (_, bits) => BUGS.filter((_, index) => bits & (1 << index))).map((bugs) => [
    bugs.join(" + ") || "none",
    bugs,
  ]),
);
const starterWith = (bugs) =>
  BUGS.filter((bug) => !bugs.includes(bug)).reduce(
    (source, bug) => edit(STARTER_BUGS[bug].fix, source),
    STARTER,
  );

for (const [title, write] of Object.entries({
  "the starter with": starterWith,
  "the model with": modelWith,
})) {
  const sources = Object.entries(combinations).map(([name, bugs]) => [name, write(bugs)]);
  each(title, Object.fromEntries(sources), (report, name) => {
    const bugs = combinations[name];
    expect(report).toMatchObject({ status: bugs.length ? "fail" : "pass", mistakes: bugs });
    expect(new Set(failed(report))).toEqual(new Set(bugs.flatMap((bug) => STARTER_BUGS[bug].breaks)));
  });
}

const plainObject = {
  "new Map<string, any>()": "{}",
  "this.buckets.get(key)": "this.buckets[key]",
  "this.buckets.set(key, bucket)": "this.buckets[key] = bucket",
};
const MIXED = {
  "plain-object": edit(plainObject),
  "no-cap plain-object": edit(plainObject, modelWith(["no-cap"])),
  "no-cap wrong-wait denial-spends": edit(
    { "/* denied */": "bucket.tokens = 0;" },
    modelWith(["no-cap", "wrong-wait"]),
  ),
  "shared-bucket wait-in-seconds": edit({ "Math.ceil(wait)": "wait / 1000" }, modelWith(["shared-bucket"])),
  "wrong-wait half-kept-fraction": edit(
    { "bucket.at = now;": "if (earned > 0) bucket.at = now;" },
    modelWith(["lost-fractions", "wrong-wait"]),
  ),
  rounding: `export class TokenBucketLimiter {
    due = new Map();
    constructor(private options) {}
    take(key) {
      const now = this.options.now(), interval = 1000 / this.options.refillPerSecond;
      const due = Math.max(now, this.due.get(key) ?? 0) + interval;
      const early = due - now - interval * this.options.capacity;
      if (early <= 0) this.due.set(key, due);
      return { allowed: early <= 0, retryAfterMs: Math.max(0, Math.ceil(early)) };
    }
  }`,
};

each("wrong fixes are named beside the bugs that are left", MIXED, (report, name) => {
  expect(report.mistakes).toEqual(name.split(" "));
});

test("a failure is told in its smallest story", () => {
  const { report } = gradeAll({ report: edit({ "Math.ceil(wait)": "Math.ceil(1000 / rate)" }) });
  expect(report.requirements.find(({ id }) => id === "retry-after").failure).toMatchObject({
    story:
      "Capacity 1, 1 token a second: one call at 0 s, one call at 0.3 s. You said wait 1,000 ms; the next token is 700 ms away.",
    calls: ['At 0 ms, take("alice"): allowed', 'At 300 ms, take("alice"): denied ← the wrong answer'],
    expected: "denied, retryAfterMs 700",
    actual: "denied, retryAfterMs 1,000",
  });
});
