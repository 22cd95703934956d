import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { failed, gradeAll } from "./grade/command.ts";
import { edit } from "./grade/model.ts";
import { RIGHT } from "./token-bucket/right.ts";
import { BREAKS_AT_LEAST, BREAKS_ONLY, modelWith, STARTER_BUGS } from "./grade/wrong.ts";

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
  each(`fails only ${id}`, sources, (report) => {
    expect(report).toMatchObject({ status: "fail", mistakes: [] });
    expect(failed(report)).toEqual([id]);
  });
}

for (const [id, sources] of Object.entries(BREAKS_AT_LEAST)) {
  each(`fails ${id}`, sources, (report) => {
    expect(report).toMatchObject({ status: "fail", mistakes: [] });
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

test("a failure tells its story", () => {
  const { report } = gradeAll({ report: modelWith(["lost-fractions"]) });
  expect(report.requirements.find(({ id }) => id === "fractions").failure).toEqual({
    message: "The call was denied, though the bucket should hold 1.2 tokens by now.",
    settings: "capacity 2, refillPerSecond 1, made when now() was 0",
    calls: [
      'At 0 ms, take("alice") 2 times: allowed',
      'Every 300 ms from 300 to 900 ms, take("alice"): denied 3 times',
      'At 1,200 ms, take("alice"): denied ← the wrong answer',
    ],
    expected: "allowed, retryAfterMs 0",
    actual: "denied, retryAfterMs 1,000",
  });
});
