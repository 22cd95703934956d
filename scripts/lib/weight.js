// What a page costs to fetch before its editor is needed, worked out from Vite's manifest.

import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { elementNames, engineOf, hasCard, isLesson, pagesOf } from "./pages.js";
import { Failure, readJson, say } from "./shell.js";

/** @typedef {import("vite").Manifest} Manifest */

const LIMIT_BYTES = 200_000;

/** Fetched only when a learner asks for the thing. Whatever is not named here counts. */
const ON_DEMAND = [
  "www/src/challenge/editor.ts",
  "www/src/runner/browser.ts",
  "www/src/challenge/tutor/tutor.ts",
  "www/src/flag/dialog.ts",
  "www/src/apps/progress/transfer.ts",
  "www/src/page/term-card.ts",
  "www/src/lab/views/boundary-burst/own-runner.ts",
];

/** What only the progress page fetches as it loads. */
const OF_PROGRESS_PAGE = /progress-page(\/element\.ts|\.ftl)|\/flag\.ftl/;

/** A page has its own cut of the engine, and its scripts only name the Workers. */
const UNFETCHED_ASSETS = /^lesson_bg|-worker-/;

/** Catalogue parts that no script of a page asks for, or only with the grader. */
const UNFETCHED_PARTS = ["cli", "grader", "lms", "own-lane", "tutor"];

/** What only each stand-alone lab asks for, besides the Worker that bears its name. */
const STANDALONE_PARTS = { sandbox: ["scenario", "scenario-fields"], "my-service": ["advice", "recording"] };
const STANDALONE_ENGINE = "tools_bg";

/**
 * Whether a page is one lab's own. It is weighed, but not held to the limit.
 * @param {string} site
 * @param {string} page
 */
export function isStandalone(site, page) {
  return /<body class="[^"]*\bstandalone\b/.test(readFileSync(join(site, page), "utf8"));
}

const VIEW = /^www\/src\/lab\/views\/(?<lab>[^/]+)\.ts$/;
const STRINGS = /^www\/strings\/(?<language>[^/]+)\/(?<part>[^/]+)\.ftl/;
const CARD = /^www\/src\/argument\/(?<kind>argument|case)\.ts$/;
const STARTER = /^www\/challenges\/(?<challenge>[^/]+)\/(?<file>[^?]+)/;

/**
 * The files under `site` that a page fetches.
 * @param {string} site
 * @param {string} page
 */
export function filesOf(site, page) {
  const manifest = /** @type {Manifest} */ (readJson(join(site, "assets", ".vite", "manifest.json")));
  const html = readFileSync(join(site, page), "utf8");
  const language = /<html[^>]*\slang="([^"]+)"/.exec(html)?.[1] ?? "";
  const labs = elementNames(html, "lab");
  const otherLabs = Object.keys(manifest)
    .flatMap((source) => VIEW.exec(source)?.groups?.lab ?? [])
    .filter((lab) => !labs.includes(lab));
  const standalone = isStandalone(site, page);
  const challenges = elementNames(html, "challenge");
  const otherParts = [
    ...(challenges.length ? [] : ["challenge"]),
    ...UNFETCHED_PARTS,
    ...(hasCard(html, "argument") || hasCard(html, "case") || labs.includes("my-service")
      ? []
      : ["argument"]),
    ...Object.entries(STANDALONE_PARTS).flatMap(([lab, parts]) => (labs.includes(lab) ? [] : parts)),
    ...(isLesson(html) ? ["site"] : []),
    ...otherLabs.map((lab) => `lab-${lab}`),
  ];

  /** @param {string} source A module that some script may import later. */
  function isFetched(source) {
    const match = (VIEW.exec(source) ?? STRINGS.exec(source) ?? STARTER.exec(source))?.groups ?? {};
    if (source === "www/src/page/review.ts") return basename(page) === "review.html";
    if (OF_PROGRESS_PAGE.test(source) && basename(page) !== "progress.html") return false;
    const card = CARD.exec(source)?.groups?.kind;
    if (card) return hasCard(html, card);
    if (source === "www/src/page/course.ts") return basename(page) === "index.html";
    if (source === "www/src/challenge/workbench.ts") return challenges.length > 0;
    if (match.lab) return labs.includes(match.lab);
    if (match.part) return match.language === language && !otherParts.includes(match.part);
    if (match.challenge) {
      const isFirst = match.file === "starter.ts" || match.file === `${language}.ftl`;
      return isFirst && challenges.includes(match.challenge);
    }
    return !ON_DEMAND.includes(source);
  }

  const entries = Object.keys(manifest).filter((source) => manifest[source]?.isEntry);
  const sources = new Set(entries.filter((source) => !source.startsWith("www/src/apps/lms/")));
  /** @type {string[]} */
  const assets = [];
  // A Set's loop also visits what is added on the way.
  for (const source of sources) {
    const chunk = manifest[source];
    if (!chunk) continue;
    assets.push(chunk.file, ...(chunk.css ?? []), ...(chunk.assets ?? []));
    for (const next of [...(chunk.imports ?? []), ...(chunk.dynamicImports ?? []).filter(isFetched)])
      sources.add(next);
  }
  const fonts = readdirSync(join(site, "assets")).filter((file) => file.endsWith(".woff2"));
  // The review page fetches only the questions that a learner missed.
  const questions = basename(page) === "review.html" ? [] : elementNames(html, "question");
  const data = questions.map((name) => `data/${language}/questions/${name}.json`);
  if (basename(page) === "progress.html") data.push(`data/${language}/outline.json`);
  const inWorkers = labs.flatMap((lab) => (standalone ? [`${lab}-worker`, STANDALONE_ENGINE] : "lab-worker"));
  const workerFiles = readdirSync(join(site, "assets")).filter((file) =>
    inWorkers.some((start) => file.startsWith(start)),
  );
  const isOthersSheet = (/** @type {string} */ file) =>
    file.endsWith(".css") && !html.includes(`assets/${file}`);
  const fetched = [
    ...assets.filter((file) => !UNFETCHED_ASSETS.test(file) && !isOthersSheet(file)),
    ...fonts,
    ...workerFiles,
  ];
  return [
    ...new Set([
      page,
      "icon.svg",
      `engines/${engineOf(html)}`,
      ...fetched.map((file) => `assets/${file}`),
      ...data,
    ]),
  ];
}

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/**
 * Prints each page's weight, and fails if one that is held to the limit is over it.
 * @param {string} site
 */
export function checkWeights(site) {
  for (const page of pagesOf(site)) {
    const files = filesOf(site, page)
      .map((file) => ({ name: basename(file), bytes: gzipSync(readFileSync(join(site, file))).length }))
      .sort((a, b) => b.bytes - a.bytes);
    const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
    if (isStandalone(site, page)) {
      say(`${page}: ${kilobytes(total)} gzipped (a stand-alone lab, with no limit)`);
      continue;
    }
    say(`${page}: ${kilobytes(total)} gzipped before the editor is needed (limit ${kilobytes(LIMIT_BYTES)})`);
    if (total <= LIMIT_BYTES) continue;
    const heaviest = files.slice(0, 5).map(({ name, bytes }) => `  ${name}: ${kilobytes(bytes)}`);
    throw new Failure(
      [`${page} is over the limit. Shrink its heaviest files, or load them later:`, ...heaviest].join("\n"),
    );
  }
}
