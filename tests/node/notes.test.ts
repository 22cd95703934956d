import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHALLENGES } from "../../www/src/challenge/catalogue.ts";
import { gradeAll, goodput } from "./grade/command.ts";
import { edit, MODEL, onCall } from "./grade/model.ts";
import { graded } from "./mutants/in-process.ts";
import { changed, HEADER, SOLUTION } from "./retry/model.ts";
import { SCANS_ON_EVERY_CALL, SWEEPS_NOW_AND_THEN } from "./token-bucket/right.ts";

const NO_NEGATIVE_TIME = { "now - bucket.at;": "Math.max(0, now - bucket.at);" };
const SOUND_CLOCK = { ...NO_NEGATIVE_TIME, "bucket.at = now;": "bucket.at = Math.max(bucket.at, now);" };
const withClock = (source) => edit(SOUND_CLOCK, source);
const IN_AN_ARRAY = edit({
  "new Map<string, any>()":
    "{ all: [], get(key) { return this.all.find((b) => b.key === key); }, set(key, b) { if (!('key' in b)) this.all.push(Object.assign(b, { key })); } }",
});

test.each([
  [[], withClock(SWEEPS_NOW_AND_THEN)],
  [
    [],
    withClock(onCall("if (this.buckets.size > 5000) this.buckets.delete(this.buckets.keys().next().value);")),
  ],
  [["never-forgets"], withClock(MODEL)],
  [["clock-back-locks-out"], SWEEPS_NOW_AND_THEN],
  [["clock-back-mints"], edit(NO_NEGATIVE_TIME, SWEEPS_NOW_AND_THEN)],
  [["clock-back-mints"], edit({ "now - bucket.at;": "Math.abs(now - bucket.at);" }, SWEEPS_NOW_AND_THEN)],
  [
    ["clock-back-crashes"],
    edit({ "const earned": "if (elapsed < 0) throw new Error(); const earned" }, SWEEPS_NOW_AND_THEN),
  ],
  [["scans-keys"], withClock(SCANS_ON_EVERY_CALL)],
  [["never-forgets", "scans-keys"], withClock(IN_AN_ARRAY)],
])("a limiter passes with the notes %j", async (notes, source) => {
  expect(await graded("token-bucket", source)).toMatchObject({ report: { status: "pass", score: 6 }, notes });
});

const waiting = (code) => changed({ [`${HEADER} + backoff(attempt, options)`]: code });

test.each([
  [[], SOLUTION],
  [["header-herd"], waiting(`Math.max(${HEADER}, backoff(attempt, options))`)],
  [["header-zero-spins"], waiting(`reply.retryAfter === 0 ? 0 : ${HEADER} + backoff(attempt, options)`)],
  [
    ["header-herd", "header-zero-spins"],
    waiting(`"retryAfter" in reply ? ${HEADER} : backoff(attempt, options)`),
  ],
])("a retry loop passes with the notes %j", async (notes, source) => {
  expect(await graded("retry", source)).toMatchObject({ report: { status: "pass", score: 7 }, notes });
});

test("a slow limiter's tests are cut short, and still find a key that it evicts", async () => {
  const evicts =
    "if (this.buckets.size > 1024) this.buckets.delete(this.buckets.keys().next().value); const bucket =";
  const { report } = await graded("token-bucket", edit({ "const bucket =": evicts }, SCANS_ON_EVERY_CALL));
  expect(report.testsCutShort).toBeGreaterThan(0);
  expect(report.requirements.filter(({ passed }) => !passed)).toMatchObject([{ id: "per-key" }]);
});

test("the command lists notes after a pass alone, and says where to read on", () => {
  const { passing, failing } = gradeAll({
    passing: withClock(MODEL),
    failing: edit({ "Math.ceil(wait)": "1" }),
  });
  expect([passing.notes, failing.notes]).toEqual([["never-forgets"], []]);
  const { stdout, status } = goodput(["grade", "a.ts"], { "a.ts": withClock(MODEL) });
  expect(stdout).toMatch(/never-forgets: .*rate-limiters\.html#keys/);
  expect(status).toBe(0);
});

test.each([...CHALLENGES])("each note of %s has a passage, in both languages", (id, { passages }) => {
  const worded = readFileSync(`www/challenges/${id}/en.ftl`, "utf8").match(/(?<=^note-)\S+/gm) ?? [];
  expect(Object.keys(passages)).toEqual([...worded]);
  for (const [page, anchor] of Object.values(passages).map((passage) => passage.split("#")))
    for (const folder of ["", "pt-BR/"])
      expect(readFileSync(`dist/site/${folder}${page}`, "utf8")).toContain(`id="${anchor}"`);
});
