import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import type { Outline } from "../../base/outline.ts";
import { filesUnder } from "../files.ts";
import { keepLessons } from "./lessons.ts";
import type { Files } from "./output.ts";

/** A copy of the built site, with only the lessons in `outline`. */
export async function siteFiles(site: string, outline: Outline, withSolutions: boolean): Promise<Files> {
  const files: Files = new Map();
  for (const { path } of filesUnder(site)) {
    const name = relative(site, path).replaceAll(sep, "/");
    files.set(name, !withSolutions && /^data\/[^/]+\/solutions\//.test(name) ? "{}" : readFileSync(path));
  }
  await keepLessons(files, new Set(outline.map(({ page }) => page)));
  return files;
}
