// Where an export is written in full before any of it is renamed into place.

import { lstatSync, mkdirSync, realpathSync, renameSync, rmdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { atExit, makeOwnFolder, removeAbandoned, removeFolder } from "../../runner/temporary.ts";

export class Staging {
  /** With no link in it. */
  readonly folder: string;
  path: string;
  private count = 0;

  /** In `folder`, for the target called `name`. */
  private constructor(folder: string, name?: string) {
    this.folder = realpathSync(folder);
    const prefix = `.${name ?? basename(this.folder)}.goodput-`;
    for (const place of [this.folder, dirname(this.folder)]) removeAbandoned(join(place, prefix));
    this.path = makeOwnFolder(join(this.folder, prefix));
  }

  /** Makes `folder` if need be, and leaves nothing behind but what `work` moves out. */
  static async use<T>(folder: string, name: string | undefined, work: (staging: Staging) => Promise<T>) {
    const absolute = resolve(folder);
    let firstMade: string | undefined;
    let staging: Staging | undefined;
    const tidy = () => {
      if (staging) removeFolder(staging.path);
      if (firstMade) removeEmpty(absolute, dirname(firstMade));
    };
    const callOff = atExit(tidy);
    try {
      firstMade = mkdirSync(absolute, { recursive: true });
      staging = new Staging(absolute, name);
      return await work(staging);
    } finally {
      tidy();
      callOff();
    }
  }

  /** Goes beside the folder, where a kill would leave nothing to be published with it. */
  stepOutside(): void {
    const beside = join(dirname(this.folder), basename(this.path));
    try {
      renameSync(this.path, beside);
      this.path = beside;
    } catch {
      // The parent is someone else's, or on another disk.
    }
  }

  /** Gives the new file's path. Ctrl+C is heard here, and not while files are being renamed. */
  async add(content: Buffer | string, flush = false): Promise<string> {
    const file = join(this.path, String(this.count++));
    await setImmediate();
    writeFileSync(file, content, { flush });
    await setImmediate();
    return file;
  }

  /** Moves what is staged at `staged` out to a name that nothing has, and gives its path. */
  setAside(staged: string, stem: string, extension = ""): string {
    for (let number = 1; ; number++) {
      const path = join(dirname(this.path), `${stem}-earlier${number > 1 ? `-${number}` : ""}${extension}`);
      if (lstatSync(path, { throwIfNoEntry: false })) continue;
      renameSync(staged, path);
      return path;
    }
  }
}

/** Removes `folder` and then its parents, short of `top`, for as long as they are empty. */
export function removeEmpty(folder: string, top: string): void {
  try {
    for (let path = folder; path.length > top.length; path = dirname(path)) rmdirSync(path);
  } catch {
    // This one holds something.
  }
}
