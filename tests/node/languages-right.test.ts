import { describe, expect, test } from "vitest";
import { RIGHT as python } from "./languages/right-python.ts";
import { RIGHT as rust } from "./languages/right-rust.ts";
import { solutionIn } from "./languages/sources.ts";
import { grade, programOf } from "./mutants/in-process.ts";

/** The cases are the same in every language, and TypeScript's solutions meet 50 seeds. */
const SEEDS = Number(process.env.GOODPUT_SEEDS ?? 5);

describe.each(Object.entries({ python, rust }))("%s", (language, right) => {
  describe.each(Object.keys(right))("%s", (id) => {
    const solutions = [["the model solution", solutionIn(language, id)], ...Object.entries(right[id])];

    test("has five right solutions", () => {
      expect(solutions).toHaveLength(5);
    });

    test.each(solutions.map((solution, index) => [...solution, index]))(
      `%s passes on ${SEEDS} seeds of its own`,
      async (name, source, index) => {
        const program = await programOf(id, language, source);
        for (let seed = index * SEEDS; seed < (index + 1) * SEEDS; seed++)
          expect(await grade(id, program, seed), `seed ${seed}`).toMatchObject({
            error: undefined,
            status: "pass",
            mistakes: [],
            // A wait of hours, in slices, is more sleeps than a client may take.
            ...(name.includes("slices") ? {} : { testsCutShort: 0 }),
          });
      },
    );
  });
});
