// Writing an export. Each holds a list of its files, so that a later one replaces it and nothing else.

import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync, zipSync, type Zippable } from "fflate";
import type { Strings } from "../../base/strings.ts";
import type { Refuse } from "../arguments.ts";

/** By their paths, with forward slashes. */
export type Files = Map<string, Buffer | string>;

const LIST = "goodput-export.json";
const LIST_VERSION = 1;
const UNIX = 3;
const REGULAR_FILE = 0o100000;

const withList = (files: Files): Files =>
  new Map(files).set(LIST, JSON.stringify({ version: LIST_VERSION, files: [...files.keys()].sort() }));

/** Nothing, unless the folder holds a sound list. */
function earlierFiles(folder: string): string[] {
  try {
    const { files } = JSON.parse(readFileSync(join(folder, LIST), "utf8")) as { files: string[] };
    return [LIST, ...files.filter((file) => !file.split(/[\\/]/).includes(".."))];
  } catch {
    return [];
  }
}

function holdsExport(zip: Buffer): boolean {
  try {
    return LIST in unzipSync(zip, { filter: ({ name }) => name === LIST });
  } catch {
    return false;
  }
}

/** `write` gives the path of a file that is in its way, if there is one. */
export function attemptWrite(
  path: string,
  strings: Strings,
  refuse: Refuse,
  write: () => string | undefined,
): void {
  let file: string | undefined;
  try {
    file = write();
  } catch (error) {
    refuse(strings.text("cli-unwritable", { path, reason: (error as Error).message }));
  }
  if (file) refuse(strings.text("cli-exists", { file }));
}

/** Writes nothing if a file other than those `replaced` is in the way, and gives its path. */
export function writeFiles(folder: string, files: Files, replaced: string[] = []): string | undefined {
  const isTaken = (name: string) =>
    !replaced.includes(name) && lstatSync(join(folder, name), { throwIfNoEntry: false });
  const taken = [...files.keys()].find(isTaken);
  if (taken) return join(folder, taken);
  for (const name of files.keys()) mkdirSync(dirname(join(folder, name)), { recursive: true });
  for (const name of replaced) rmSync(join(folder, name), { force: true });
  // The list, which is last, goes first: an export that is cut short can then be replaced too.
  for (const [name, content] of [...files].reverse())
    writeFileSync(join(folder, name), content, { flag: "wx" });
  return undefined;
}

export function writeFolder(folder: string, files: Files, strings: Strings, refuse: Refuse): void {
  attemptWrite(folder, strings, refuse, () => writeFiles(folder, withList(files), earlierFiles(folder)));
}

export function writeZip(path: string, files: Files, strings: Strings, refuse: Refuse): void {
  attemptWrite(path, strings, refuse, () => {
    const earlier = existsSync(path) ? readFileSync(path) : undefined;
    if (earlier?.length && !holdsExport(earlier)) return path;
    const entries: Zippable = {};
    for (const [name, content] of withList(files)) {
      const bytes = Buffer.from(content);
      const mode = bytes.toString("latin1", 0, 2) === "#!" ? 0o755 : 0o644;
      entries[name] = [bytes, { os: UNIX, attrs: (REGULAR_FILE | mode) << 16 }];
    }
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, zipSync(entries));
    return undefined;
  });
}
