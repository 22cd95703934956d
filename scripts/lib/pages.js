// Reading the pages that the course builder has written.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** @param {string} site */
export function pagesOf(site) {
  const files = readdirSync(site, { recursive: true, encoding: "utf8" });
  return files.filter((file) => file.endsWith(".html")).sort();
}

/**
 * @param {string} html
 * @param {"lab" | "question" | "challenge"} kind
 */
export function elementNames(html, kind) {
  const tags = html.matchAll(new RegExp(`<goodput-${kind}\\b[^>]*\\sname="([^"]+)"`, "g"));
  // A template may write the slash in a question's name as a character reference.
  return [...tags].map(([, name = ""]) => name.replaceAll("&#x2f;", "/"));
}

/** @param {string} html */
export function isLesson(html) {
  return html.includes('<body class="lesson"');
}

/**
 * Whether a page shows a question of a kind that has its own code.
 * @param {string} html
 * @param {string} kind `argument` or `case`
 */
export function hasCard(html, kind) {
  return html.includes(`class="stand-in ${kind}"`);
}

/**
 * The file in engines/ that a page names.
 * @param {string} html
 */
export function engineOf(html) {
  return /engines\/([\w-]+\.wasm)"/.exec(html)?.[1] ?? "";
}

/**
 * Each lab of a lesson, with its page in English.
 * @param {string} site
 */
export function lessonLabs(site) {
  const lessons = pagesOf(site)
    .map((file) => ({ file, html: readFileSync(join(site, file), "utf8") }))
    .filter(({ html }) => html.includes('<html lang="en"') && isLesson(html));
  return new Map(lessons.flatMap(({ file, html }) => elementNames(html, "lab").map((name) => [name, file])));
}
