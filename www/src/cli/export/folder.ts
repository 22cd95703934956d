// Exporting to a folder. The folder itself stays, since it may be a checkout, a mount or someone's current directory.

import { cpSync, existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { removeFolder } from "../../runner/temporary.ts";
import { ExportList, LIST, listOf, type Files, type Origin } from "./list.ts";
import { Refusal } from "./refusal.ts";
import { removeEmpty, Staging } from "./staging.ts";

/** Without content, the file is removed. */
type Change = [name: string, content?: Buffer | string];

/** Replaces an earlier export. Gives the path of what was set aside, if anything was. */
export async function replaceSite(folder: string, files: Files): Promise<string | undefined> {
  const list = earlierList(folder);
  const { present, obstacles } = survey(folder, [...files.keys(), ...list.names]);
  const having = (origin: Origin) =>
    [...present].filter(([name, content]) => list.originOf(name, content) === origin).map(([name]) => name);
  const [edited, added] = [having("edited"), [...obstacles, ...having("added")]];
  if (edited.length) throw new Refusal({ kind: "not-ours", edited, added });
  refuseAny(folder, added);

  const fresh = [...files].filter(([name]) => !present.has(name));
  const changed = [...present.keys()].filter((name) => !isSame(present.get(name), files.get(name)));
  const changes: Change[] = [
    // First, so that the next export can finish one that is killed among the renames.
    [LIST, listOf(files, present)],
    ...fresh,
    ...changed.map((name): Change => [name, files.get(name)]),
    [LIST, listOf(files)],
  ];
  const mayHoldEdits = having("unsure").some((name) => changed.includes(name));
  return apply(folder, changes, mayHoldEdits);
}

/** Replaces nothing. `main` goes last, and until it is there the same export can be run again. */
export async function addFiles(folder: string, files: Files, main: string): Promise<undefined> {
  const { present, obstacles } = survey(folder, [...files.keys()]);
  const taken = [...present.keys()].filter(
    (name) => name === main || !isSame(present.get(name), files.get(name)),
  );
  refuseAny(folder, [...obstacles, ...taken]);
  const others = [...files].filter(([name]) => name !== main && !present.has(name));
  await apply(folder, [...others, [main, files.get(main)]], false);
}

const isSame = (present?: Buffer, content?: Buffer | string) =>
  content !== undefined && present?.equals(Buffer.from(content));

function refuseAny(folder: string, names: string[]): void {
  if (names.length) throw new Refusal({ kind: "in-the-way", paths: names.map((name) => join(folder, name)) });
}

function earlierList(folder: string): ExportList {
  const { present, obstacles } = survey(folder, [LIST]);
  const text = present.get(LIST)?.toString();
  const list = text === undefined && obstacles.size === 0 ? ExportList.EMPTY : ExportList.read(text ?? "");
  if (list === "newer") throw new Refusal({ kind: "newer-export" });
  if (!list) throw new Refusal({ kind: "in-the-way", paths: [join(folder, LIST)] });
  return list;
}

/** The plain files under these names. An obstacle is anything else at or on the way to one: no link is followed. */
function survey(folder: string, names: string[]) {
  const present = new Map<string, Buffer>();
  const obstacles = new Set<string>();
  const holds = (name: string, kind: "isFile" | "isDirectory"): boolean => {
    const parent = posix.dirname(name);
    if (parent !== "." && !holds(parent, "isDirectory")) return false;
    const found = lstatSync(join(folder, name), { throwIfNoEntry: false });
    if (found && !found[kind]()) obstacles.add(name);
    return found?.[kind]() ?? false;
  };
  for (const name of new Set(names)) {
    if (holds(name, "isFile")) present.set(name, readFileSync(join(folder, name)));
  }
  return { present, obstacles };
}

/** Makes every change or none. With `keepsEarlier`, gives the path of a copy of what they replaced. */
function apply(target: string, changes: Change[], keepsEarlier: boolean): Promise<string | undefined> {
  return Staging.use(target, undefined, async (staging) => {
    const { folder } = staging;
    staging.stepOutside();
    let earlier = join(staging.path, "earlier");
    const moves: [name: string, staged?: string][] = [];
    for (const [name, content] of changes) {
      const path = join(folder, name);
      if (existsSync(path)) cpSync(path, join(earlier, name), { preserveTimestamps: true });
      moves.push([name, content === undefined ? undefined : await staging.add(content)]);
    }

    if (keepsEarlier) earlier = staging.setAside(earlier, basename(folder));
    const done = new Set<string>();
    try {
      for (const [name, staged] of moves) {
        put(folder, name, staged);
        done.add(name);
      }
    } catch (error) {
      for (const name of [...done].reverse())
        put(folder, name, existsSync(join(earlier, name)) ? join(earlier, name) : undefined);
      removeFolder(earlier);
      throw error;
    }
    return keepsEarlier ? earlier : undefined;
  });
}

/** Renames `source` over a file or, without one, removes the file. */
function put(folder: string, name: string, source?: string): void {
  const path = join(folder, name);
  if (source) {
    mkdirSync(dirname(path), { recursive: true });
    renameSync(source, path);
  } else {
    rmSync(path, { force: true });
    removeEmpty(dirname(path), folder);
  }
}
