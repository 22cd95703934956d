// Reading the pages that the course builder has written.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** @param {string} site */
export function pagesOf(site) {
  const files = readdirSync(site, { recursive: true, encoding: "utf8" });
  return files.filter((file) => file.endsWith(".html")).sort();
}

/** @param {string} html */
function labsIn(html) {
  return [...html.matchAll(/<goodput-lab\b[^>]*\sname="([^"]+)"/g)].map(([, name = ""]) => name);
}

/**
 * Each lab of a lesson, with its page in English.
 * @param {string} site
 */
export function lessonLabs(site) {
  const lessons = pagesOf(site)
    .map((file) => ({ file, html: readFileSync(join(site, file), "utf8") }))
    .filter(({ html }) => html.includes('<html lang="en"') && html.includes('<body class="lesson"'));
  return new Map(lessons.flatMap(({ file, html }) => labsIn(html).map((name) => [name, file])));
}
