import { beforeAll, expect, test } from "vitest";
import { RIGHT } from "./bounded-queue/right.ts";
import { edited, MALFORMED, source, STARTER_BUGS, WRONG_FIXES } from "./bounded-queue/wrong.ts";
import { failed, gradeAll } from "./grade/command.ts";

const BUGS = Object.keys(STARTER_BUGS);
const COMBINATIONS = Array.from({ length: 16 }, (_, bits) => BUGS.filter((_, bit) => bits & (1 << bit)));

let reports;
beforeAll(() => {
  const sources = {
    starter: source("starter"),
    ...RIGHT,
    ...Object.fromEntries([
      ...COMBINATIONS.map((bugs) => [
        `with ${bugs.join()}`,
        edited(...bugs.map((bug) => STARTER_BUGS[bug][1])),
      ]),
      ...WRONG_FIXES.map(([, , edit]) => [edit.join(), edited(edit)]),
      ...MALFORMED.map(([, edit]) => [edit.join(), edited(edit)]),
    ]),
  };
  reports = gradeAll(sources, "--challenge", "bounded-queue");
}, 60_000);

test("the starter has its four mistakes, each told in a few calls", () => {
  expect(reports.starter.mistakes).toEqual(BUGS);
  expect(reports.starter.requirements.map(({ failure }) => failure?.calls)).toEqual([
    ["requests 1 and 2 at 0 ms"],
    ["request 1 at 0 ms", "next() at 1,000 ms"],
    ["request 1 at 0 ms", "health check 2 at 0 ms", "next() at 0 ms"],
    ["request 1 at 0 ms", "next() at 2,000 ms"],
    undefined,
    undefined,
  ]);
});

test.each(Object.keys(RIGHT))("passes: %s", (name) => {
  expect(reports[name].status).toBe("pass");
});

test.each(COMBINATIONS.map((bugs) => [bugs]))("names exactly %j", (bugs) => {
  const report = reports[`with ${bugs.join()}`];
  expect(report.status).toBe(bugs.length > 0 ? "fail" : "pass");
  expect(report.mistakes).toEqual(bugs);
  expect(failed(report)).toEqual(bugs.map((bug) => STARTER_BUGS[bug][0]));
});

test.each(WRONG_FIXES)("a wrong fix is named %s, and breaks %s: %j", (mistake, requirement, edit) => {
  expect(reports[edit.join()].mistakes).toEqual(mistake ? [mistake] : []);
  expect(failed(reports[edit.join()])).toEqual([requirement]);
});

test.each(MALFORMED)("an error says: %s", (words, edit) => {
  expect(reports[edit.join()].status).toBe("error");
  expect(reports[edit.join()].message).toContain(words);
});
