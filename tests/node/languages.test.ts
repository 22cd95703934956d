import { expect, test } from "vitest";
import { edit } from "./grade/model.ts";
import { solutionIn } from "./languages/sources.ts";
import { BUGS, everyRepair, expectEachRepairToPay } from "./languages/repairs.ts";
import { grade, programOf } from "./mutants/in-process.ts";

const marksOf = ({ score, mistakes, requirements }) => ({
  score,
  mistakes,
  requirements: requirements.map(({ id, passed, mistakes }) => ({ id, passed, mistakes })),
});

test.each(Object.entries(BUGS))(
  "every set of the bugs of %s gets the same marks and names in all three languages",
  { timeout: 600_000 },
  async (id, bugs) => {
    const reports = {};
    for (const language of ["typescript", "python", "rust"]) {
      reports[language] = [];
      for (const source of await everyRepair(language, id))
        reports[language].push(await grade(id, programOf(id, language, source)));
    }
    expect(reports.typescript).toHaveLength({ retry: 32 }[id] ?? 16);
    expectEachRepairToPay(reports.typescript, bugs);
    expect(reports.python.map(marksOf)).toEqual(reports.typescript.map(marksOf));
    expect(reports.rust.map(marksOf)).toEqual(reports.typescript.map(marksOf));
  },
);

test.each([
  ["typescript", { "2 ** attempt": "(1 << attempt)" }],
  ["python", { "2**attempt": "2.0**attempt" }],
  ["rust", { "2_u32.saturating_pow(attempt)": "2_u32.pow(attempt)" }],
  ["rust", { "2_u32.saturating_pow(attempt)": "1 << attempt" }],
])("in %s, the overflow of %j costs the cap's mark and no other", async (language, edits) => {
  const report = await grade(
    "retry",
    programOf("retry", language, edit(edits, solutionIn(language, "retry"))),
  );
  expect(report).toMatchObject({ status: "fail", score: 6, mistakes: ["overflow"] });
  expect(report.requirements.filter(({ passed }) => !passed).map(({ id }) => id)).toEqual(["cap"]);
});
