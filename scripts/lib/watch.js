// Rebuilding as an author edits.

import { readdirSync, watch } from "node:fs";
import { join, relative, sep } from "node:path";

/** An editor saves in several writes. */
const SETTLE_MS = 150;
const EDITORS_OWN_FILE = /^[.#]|~$|^\d+$/;

/**
 * The folders that the scripts are bundled from. Every other one makes only pages.
 * @type {Record<string, string[]>}
 */
const STEPS = { src: ["assets"], strings: ["assets", "pages"], challenges: ["assets", "pages"] };

/**
 * Calls `rebuild` with the steps that each batch of edits under `www` calls for. Returns a function that stops it.
 * @param {string} www
 * @param {(steps: string[]) => boolean} rebuild Tells whether it succeeded. If not, its steps stay due.
 */
export function rebuildOnEdit(www, rebuild) {
  /** @type {Set<string>} */
  const due = new Set();
  /** @type {NodeJS.Timeout | undefined} */
  let timer;

  // One watcher a folder: on Linux, a recursive one loses a file that an editor saves by renaming.
  function watchFolders() {
    const entries = readdirSync(www, { recursive: true, withFileTypes: true });
    const folders = entries.filter((entry) => entry.isDirectory()).map((it) => join(it.parentPath, it.name));
    return [www, ...folders].map((folder) =>
      watch(folder, (_, name) => {
        if (name && !EDITORS_OWN_FILE.test(name)) noteEdit(relative(www, join(folder, name)));
      }),
    );
  }

  /** @param {string} file */
  function noteEdit(file) {
    for (const step of STEPS[file.split(sep)[0] ?? ""] ?? ["pages"]) due.add(step);
    clearTimeout(timer);
    timer = setTimeout(() => {
      stop();
      watchers = watchFolders();
      if (rebuild([...due])) due.clear();
    }, SETTLE_MS);
  }

  function stop() {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  }

  let watchers = watchFolders();
  return stop;
}
