// Which files in a folder are submissions. `docs/command-line.md` gives the rules.

import type { Dirent } from "node:fs";
import { basename, join, parse, relative } from "node:path";
import type { Stop } from "#tools";
import { CHALLENGES, findChallenge } from "../../challenge/catalogue.ts";
import { entriesOf, filesUnder, isFolder, withoutRepeats, type Found } from "../files.ts";
import { CODE_LANGUAGES, codeLanguageOf } from "../../runner/languages/catalogue.ts";

/** A row of the report. */
export interface Handed {
  path: string;
  /** Why there is nothing to read. */
  fault?: Stop;
}

/** What an instructor should know of how a folder was read. */
interface Note {
  id: "cli-passed-over" | "cli-one-learner" | "cli-several";
  path: string;
}

const CODE = new RegExp(
  `\\.(${Object.values(CODE_LANGUAGES)
    .flatMap(({ extensions }) => extensions)
    .join("|")})$`,
  "i",
);
const BESIDE_CODE =
  /[._-](tests?|spec)\.\w+$|\.(config|d)\.\w+$|\.(map|md|pyc|pyi)$|(^|[\\/])((__)?tests?(__)?[\\/]|(test_[^\\/]*|conftest|setup|__\w+__)\.py$)/i;
const PROJECT_FILES = ["package.json", "cargo.toml", "pyproject.toml", "requirements.txt"];

/** JavaScript beside TypeScript is most likely what a compiler made of it. */
const isSource = (path: string) => CODE.test(path) && !/js$/i.test(path);
const letters = (name: string) => name.toLowerCase().replace(/[^a-z]/g, "");
const stemOf = (path: string) => letters(parse(path).name);

const wantedStem = (challenge: string, path: string) =>
  stemOf(findChallenge(challenge).fileNames[codeLanguageOf(path) ?? "typescript"]);

/** An LMS adds to a file's name, and so does a second download. */
const isNamedFor = (challenge: string, path: string) =>
  letters(basename(path)).includes(wantedStem(challenge, path));

class Search {
  readonly handed: Handed[] = [];
  readonly notes: Note[] = [];
  private readonly fileNames: string[];

  constructor(private readonly challenge: string) {
    this.fileNames = Object.values(findChallenge(challenge).fileNames);
  }

  /** A class, or one learner's project. */
  folder(folder: string): void {
    const entries = entriesOf(folder);
    const inner = entries.map(({ name }) => join(folder, name)).filter(isFolder);
    const isProject = entries.some(({ name }) =>
      [...this.fileNames, ...PROJECT_FILES].includes(name.toLowerCase()),
    );
    // Unzipping often puts the class in a folder of its own.
    const [wrapped] = entries.length === 1 ? inner : [];
    if (isProject && !this.isClass(folder)) {
      if (inner.length > 1) this.notes.push({ id: "cli-one-learner", path: folder });
      this.learner(folder);
    } else if (wrapped && this.isClass(wrapped)) this.folder(wrapped);
    else this.eachLearner(folder, entries);
  }

  private eachLearner(folder: string, entries: Dirent[]): void {
    const before = this.handed.length;
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (isFolder(path)) this.learner(path);
      else if (!this.take(folder, [{ path, isPlain: entry.isFile() }]))
        this.notes.push({ id: "cli-passed-over", path });
    }
    if (this.handed.length === before) this.nothingIn(folder);
  }

  learner(folder: string): void {
    const count = this.take(folder, filesUnder(folder));
    if (count === 0) this.nothingIn(folder);
    if (count > 1) this.notes.push({ id: "cli-several", path: folder });
  }

  /** Whether several folders in it each hold the challenge's file. */
  private isClass(folder: string): boolean {
    const holdsFile = (path: string) =>
      filesUnder(path).some((file) => this.isNamedSource(relative(folder, file.path)));
    return entriesOf(folder).filter(({ name }) => holdsFile(join(folder, name))).length > 1;
  }

  private isNamedSource(path: string): boolean {
    return isSource(path) && !BESIDE_CODE.test(path) && isNamedFor(this.challenge, path);
  }

  /** Takes, of one learner's files, those most likely to be meant, and says how many. */
  private take(folder: string, files: Found[]): number {
    const candidates = files.filter(({ path }) => !BESIDE_CODE.test(relative(folder, path)));
    const named = candidates.filter(({ path }) => isNamedFor(this.challenge, path));
    const sources = named.filter(({ path }) => isSource(path));
    const unnamedCode = candidates.filter(
      ({ path }) => CODE.test(path) && ![...CHALLENGES.keys()].some((other) => isNamedFor(other, path)),
    );
    const byLikelihood = [
      sources.filter(({ path }) => stemOf(path) === wantedStem(this.challenge, path)),
      sources,
      named.filter(({ path }) => CODE.test(path)),
      unnamedCode.length === 1 ? unnamedCode : [],
      named,
    ];
    const chosen = byLikelihood.find((some) => some.length) ?? [];
    for (const { path, isPlain } of chosen)
      this.handed.push(isPlain ? { path } : { path, fault: { cause: "not-plain" } });
    for (const file of sources)
      if (!chosen.includes(file)) this.notes.push({ id: "cli-passed-over", path: file.path });
    return chosen.length;
  }

  private nothingIn(folder: string): void {
    this.handed.push({ path: folder, fault: { cause: "no-submission", detail: this.fileNames.join(", ") } });
  }
}

/** With `isOneLearner`, a folder is never taken for a class. */
export function findSubmissions(paths: string[], challenge: string, isOneLearner: boolean) {
  const search = new Search(challenge);
  for (const path of paths) {
    if (!isFolder(path)) search.handed.push({ path });
    else if (isOneLearner) search.learner(path);
    else search.folder(path);
  }
  return { handed: withoutRepeats(search.handed), notes: search.notes };
}
