// Exporting to a zip.

import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
} from "node:fs";
import { parse, resolve } from "node:path";
import { unzipSync, zipSync, type Zippable } from "fflate";
import { ExportList, LIST, listOf, type Files, type Origin } from "./list.ts";
import { Refusal } from "./refusal.ts";
import { Staging } from "./staging.ts";

const UNIX = 3;
const REGULAR_FILE = 0o100000;
const WRITABLE = 0o222;

/** Replaces an earlier export, through a link if `path` is one. Gives the path of what was set aside, if anything was. */
export async function replaceZip(path: string, files: Files): Promise<string | undefined> {
  const earlier = readEarlier(path);
  const zip = zipOf(new Map(files).set(LIST, listOf(files)));
  const target = earlier ? realpathSync(path) : resolve(path);
  const { dir, base, name, ext } = parse(target);
  return Staging.use(dir, base, async (staging) => {
    const stage = async (bytes: Buffer) => {
      const file = await staging.add(bytes, true);
      if (earlier) chmodSync(file, earlier.mode);
      return file;
    };
    const staged = await stage(zip);
    const kept = earlier?.mayHoldEdits ? staging.setAside(await stage(earlier.bytes), name, ext) : undefined;
    renameSync(staged, target);
    return kept;
  });
}

/** What is at `path`, if anything. Throws unless it may be replaced. */
function readEarlier(path: string) {
  if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
  const inTheWay = new Refusal({ kind: "in-the-way", paths: [path] });
  if (!existsSync(path) || !statSync(path).isFile()) throw inTheWay;
  // A rename would take no notice of the file's own permissions.
  const { mode } = statSync(path);
  if (!(mode & WRITABLE)) throw new Refusal({ kind: "read-only" });
  accessSync(path, constants.W_OK);

  const bytes = readFileSync(path);
  if (bytes.length === 0) return { bytes, mode, mayHoldEdits: false };
  const list = ExportList.read(
    unzip(bytes, (name) => name === LIST)
      ?.get(LIST)
      ?.toString() ?? "",
  );
  if (list === "newer") throw new Refusal({ kind: "newer-export" });
  if (!list) throw inTheWay;

  const seen = new Set<string>();
  const added: string[] = [];
  const entries = unzip(bytes, (name) => {
    // An archiver may add an entry for each folder, or a second one under the same name.
    const isExpected = !seen.has(name) && (name === LIST || name.endsWith("/") || list.names.has(name));
    if (!isExpected) added.push(name);
    seen.add(name);
    return isExpected && list.names.has(name);
  });
  if (!entries) throw inTheWay;
  const having = (origin: Origin) =>
    [...entries].filter(([name, content]) => list.originOf(name, content) === origin).map(([name]) => name);
  const edited = having("edited");
  if (edited.length || added.length) throw new Refusal({ kind: "not-ours", edited, added });
  return { bytes, mode, mayHoldEdits: having("unsure").length > 0 };
}

/** Undefined, unless it is a sound zip. */
function unzip(zip: Buffer, isWanted: (name: string) => boolean): Map<string, Buffer> | undefined {
  try {
    const entries = Object.entries(unzipSync(zip, { filter: ({ name }) => isWanted(name) }));
    return new Map(entries.map(([name, bytes]) => [name, Buffer.from(bytes)]));
  } catch {
    return undefined;
  }
}

function zipOf(files: Files): Buffer {
  const entries: Zippable = {};
  for (const [name, content] of files) {
    const bytes = Buffer.from(content);
    const mode = bytes.toString("latin1", 0, 2) === "#!" ? 0o755 : 0o644;
    entries[name] = [bytes, { os: UNIX, attrs: (REGULAR_FILE | mode) << 16 }];
  }
  return Buffer.from(zipSync(entries));
}
