import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import type { Outline } from "../../base/outline.ts";
import { RUNTIMES_FILE } from "../../runner/runtimes.ts";
import { filesUnder } from "../files.ts";
import { keepLessons } from "./lessons.ts";
import { addOffline } from "./offline.ts";
import type { Files } from "./output.ts";

function readSite(site: string): Files {
  const nameOf = (path: string) => relative(site, path).replaceAll(sep, "/");
  return new Map(filesUnder(site).map(({ path }) => [nameOf(path), readFileSync(path)]));
}

/** A copy of the built site, with only the lessons in `outline`. */
export async function siteFiles(
  site: string,
  outline: Outline,
  parts: { solutions: boolean; python: boolean },
): Promise<Files> {
  const files = readSite(site);
  for (const name of files.keys()) {
    if (!parts.solutions && /^data\/[^/]+\/solutions\//.test(name)) files.set(name, "{}");
    if (!parts.python && name.startsWith("python/")) files.delete(name);
  }
  if (!parts.python) files.set(RUNTIMES_FILE, "{}");
  await keepLessons(files, new Set(outline.map(({ page }) => page)));
  await addOffline(files);
  return files;
}

/** What the build must write into a site for it to work offline. */
export async function offlineFiles(site: string): Promise<Files> {
  const before = readSite(site);
  const after = new Map(before);
  await addOffline(after);
  return new Map([...after].filter(([name, content]) => content !== before.get(name)));
}
