import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CHALLENGES } from "../../www/src/challenge/catalogue.ts";
import { grade } from "./mutants/in-process.ts";

const SEEDS = 50;
const rightOnes = import.meta.glob("./*/right.ts", { import: "RIGHT", eager: true });

describe.each([...CHALLENGES.keys()])("%s", (id) => {
  // Any further ones are graded on one seed, by the challenge's own tests.
  const others = Object.entries(rightOnes[`./${id}/right.ts`]).slice(0, 4);
  const solutions = [
    ["the model solution", readFileSync(`www/challenges/${id}/solution.ts`, "utf8")],
    ...others,
  ];

  test("has five right solutions", () => {
    expect(solutions).toHaveLength(5);
  });

  test.each(solutions)(`%s passes on ${SEEDS} seeds`, async (_, source) => {
    for (let seed = 0; seed < SEEDS; seed++) {
      expect(await grade(id, source, seed), `seed ${seed}`).toMatchObject({ status: "pass", mistakes: [] });
    }
  });
});
