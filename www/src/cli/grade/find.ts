// Which files in a folder are submissions. `docs/teaching.md` gives the rules.

import { basename, join } from "node:path";
import type { Stop } from "#tools";
import { CHALLENGES, findChallenge } from "../../challenge/catalogue.ts";
import { entriesOf, filesUnder, isFolder, withoutRepeats, type Found } from "../files.ts";
import { RUST_CHALLENGE } from "../rust/compile.ts";

/** A row of the report. */
export interface Handed {
  path: string;
  /** Why there is nothing to read. */
  fault?: Stop;
}

const SOURCE = /\.([cm]?ts|rs)$/i;
const CODE = /\.([cm]?[tj]s|rs)$/i;
const BESIDE_CODE = /\.(test|spec|config|d)\.\w+$|\.(map|md)$/i;
const PROJECT_FILES = ["package.json", "cargo.toml"];

const letters = (name: string) => name.toLowerCase().replace(/[^a-z]/g, "");

/** An LMS adds to a file's name, and so does a second download. */
function isNamedFor(challenge: string, path: string): boolean {
  const isRust = challenge === RUST_CHALLENGE && /\.rs$/i.test(path);
  const stem = isRust ? "limiter" : basename(findChallenge(challenge).fileName, ".ts");
  return letters(basename(path)).includes(letters(stem));
}

/** Of one learner's files, those most likely to be meant. */
function meant(files: Found[], challenge: string): Handed[] {
  const candidates = files.filter(({ path }) => !BESIDE_CODE.test(path));
  const named = candidates.filter(({ path }) => isNamedFor(challenge, path));
  const unnamedCode = candidates.filter(
    ({ path }) => CODE.test(path) && ![...CHALLENGES.keys()].some((other) => isNamedFor(other, path)),
  );
  const byLikelihood = [
    named.filter(({ path }) => SOURCE.test(path)),
    named.filter(({ path }) => CODE.test(path)),
    unnamedCode.length === 1 ? unnamedCode : [],
    named,
  ];
  const chosen = byLikelihood.find((some) => some.length) ?? [];
  return chosen.map(({ path, isPlain }) => (isPlain ? { path } : { path, fault: { cause: "not-plain" } }));
}

function inFolder(folder: string, challenge: string, isOneLearner: boolean): Handed[] {
  const { fileName } = findChallenge(challenge);
  const entries = entriesOf(folder);
  const isProject = entries.some(({ name }) => [fileName, ...PROJECT_FILES].includes(name.toLowerCase()));
  const found =
    isOneLearner || isProject
      ? meant(filesUnder(folder), challenge)
      : entries.flatMap((entry) => {
          const path = join(folder, entry.name);
          return isFolder(path)
            ? inFolder(path, challenge, true)
            : meant([{ path, isPlain: entry.isFile() }], challenge);
        });
  return found.length ? found : [{ path: folder, fault: { cause: "no-submission", detail: fileName } }];
}

/** With `isOneLearner`, a folder is never taken for a class. */
export function findSubmissions(paths: string[], challenge: string, isOneLearner: boolean): Handed[] {
  return withoutRepeats(
    paths.flatMap((path) => (isFolder(path) ? inFolder(path, challenge, isOneLearner) : { path })),
  );
}
