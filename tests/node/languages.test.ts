import { expect, test } from "vitest";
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
