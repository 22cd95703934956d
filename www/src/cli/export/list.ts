// The list of its files that an export holds, by which a later one knows what it may replace.

import { createHash } from "node:crypto";

/** By their paths, with forward slashes. */
export type Files = Map<string, Buffer | string>;

export const LIST = "goodput-export.json";
/** It rises only when earlier releases would misread the list. They pass over a field that they do not know. */
const VERSION = 1;

type Hashes = Record<string, string>;

interface Written {
  version: number;
  files: string[];
  /** The first release wrote none. */
  sha256?: Hashes;
  /** What was there before, for as long as files are being moved into place. */
  replacing?: Hashes;
}

/** `unsure` is a listed file whose hash was not recorded. */
export type Origin = "ours" | "unsure" | "edited" | "added";

const hashOf = (content: Buffer | string) => createHash("sha256").update(content).digest("hex");

const hashesOf = (files: Files): Hashes =>
  Object.fromEntries([...files].map(([name, content]) => [name, hashOf(content)]));

const staysInside = (name: string) => name.split(/[\\/]/).every((part) => !["", ".", ".."].includes(part));

/** With `replacing`, the list fits any mixture of the two exports. */
export function listOf(files: Files, replacing?: Files): string {
  const written: Written = {
    version: VERSION,
    files: [...new Set([...files.keys(), ...(replacing?.keys() ?? [])])].sort(),
    sha256: hashesOf(files),
    replacing: replacing && hashesOf(replacing),
  };
  return JSON.stringify(written);
}

export class ExportList {
  static readonly EMPTY = new ExportList({ version: VERSION, files: [] });
  readonly names: Set<string>;

  /** Undefined, unless the text is a list. */
  static read(text: string): ExportList | "newer" | undefined {
    try {
      const written = JSON.parse(text) as Written;
      if (written.version > VERSION) return "newer";
      return written.version === VERSION ? new ExportList(written) : undefined;
    } catch {
      return undefined;
    }
  }

  private constructor(private readonly written: Written) {
    this.names = new Set(written.files.filter((name) => name !== LIST && staysInside(name)));
  }

  originOf(name: string, content: Buffer): Origin {
    const { sha256, replacing } = this.written;
    if (!this.names.has(name)) return "added";
    if (!sha256) return "unsure";
    return [sha256[name], replacing?.[name]].includes(hashOf(content)) ? "ours" : "edited";
  }
}
