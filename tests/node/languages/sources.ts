// Each challenge's starter and model solution, in each language.

import { readFileSync } from "node:fs";
import { findChallenge } from "../../../www/src/challenge/catalogue.ts";

const read = (id: string, path: string) => readFileSync(`www/challenges/${id}/${path}`, "utf8");

export const starterIn = (language: string, id: string) =>
  read(
    id,
    {
      typescript: "starter.ts",
      python: "python/starter.py",
      rust: `rust/crate/src/${findChallenge(id).fileNames.rust}`,
    }[language],
  );

export const solutionIn = (language: string, id: string) =>
  read(id, { typescript: "solution.ts", python: "python/solution.py", rust: "rust/solution.rs" }[language]);
