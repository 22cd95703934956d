import { describe, expect, test } from "vitest";
import { failed, goodput, gradeAll } from "./grade/command.ts";
import { changed, SLEEP, SOLUTION, STARTER } from "./retry/model.ts";
import { RIGHT } from "./retry/right.ts";
import { BUGS, NAMED, UNNAMED } from "./retry/wrong.ts";

const COMBINATIONS = Array.from({ length: 2 ** BUGS.length }, (_, bits) =>
  BUGS.filter((_, index) => bits & (1 << index)),
);
const BROKEN = {
  "does not export a function named retry": "export const other = 1;",
  "without making a call": "export const retry = async () => ({ status: 200 });",
  "gave undefined, not a reply": "export async function retry(call) { await call(); }",
  "never settled": changed({ [SLEEP]: "await new Promise(() => {});" }),
  "never finishes": changed({ [SLEEP]: "for (;;) await options.sleep(1);" }),
  "no setTimeout here, on purpose": changed({
    [SLEEP]: "await new Promise((wake) => setTimeout(wake, wait));",
  }),
  "threw an exception: Error: no luck": changed({ [SLEEP]: "throw new Error('no luck');" }),
};

const reports = gradeAll(
  {
    STARTER,
    SOLUTION,
    ...RIGHT,
    ...BROKEN,
    ...Object.fromEntries([
      ...COMBINATIONS.map((bugs, index) => [
        `bugs ${index}`,
        changed(Object.assign({}, ...bugs.map(([, , edits]) => edits))),
      ]),
      ...NAMED.map(([, , edits], index) => [`named ${index}`, changed(edits)]),
      ...Object.entries(UNNAMED).map(([name, edits]) => [name, changed(edits)]),
    ]),
  },
  "--challenge",
  "retry",
  "--seed",
  "1",
);

describe("the retry challenge", () => {
  test.each(["SOLUTION", ...Object.keys(RIGHT)])("passes: %s", (name) => {
    expect(reports[name]).toMatchObject({ status: "pass", mistakes: [] });
  });

  test("the starter has all five bugs", () => {
    expect(reports.STARTER.mistakes.toSorted()).toEqual(BUGS.map(([id]) => id).toSorted());
  });

  test("every combination of bugs gets exactly its mistakes, each under its own requirement", () => {
    COMBINATIONS.forEach((bugs, index) => {
      const { mistakes, requirements } = reports[`bugs ${index}`];
      expect(mistakes.toSorted()).toEqual(bugs.map(([id]) => id).toSorted());
      expect(requirements.filter(({ passed }) => !passed)).toMatchObject(
        bugs.map(([mistake, id]) => ({ id, mistakes: [mistake] })),
      );
    });
  });

  test.for([...NAMED.entries()])("names wrong fix %#", ([index, [mistake, breaks]]) => {
    const report = reports[`named ${index}`];
    expect([report.mistakes, failed(report)]).toEqual([[mistake], breaks]);
  });

  test.each(Object.keys(UNNAMED))("fails, and guesses no name: %s", (name) => {
    expect(reports[name]).toMatchObject({ status: "fail", mistakes: [] });
  });

  test.each(Object.keys(BROKEN))("explains: %s", (words) => {
    expect(reports[words].status).toBe("error");
    expect(reports[words].message).toContain(words);
  });

  test("tells the starter's failures as small stories", () => {
    const { stdout } = goodput(["grade", "--challenge", "retry", "retry.ts"], { "retry.ts": STARTER });
    const said = stdout.replace(/\s+/g, " ");
    expect(said).toContain("A 400 will be the same next time");
    expect(said).toContain("After call 1, the clients waited exactly 100 ms.");
    expect(said).toContain("The server asked for at least 1,000 ms.");
  });
});
