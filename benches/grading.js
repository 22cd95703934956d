// `goodput grade` beside Vitest, as whole processes by the wall clock: that is what an instructor waits for.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pMap from "p-map";
import { Failure, root } from "../scripts/lib/shell.js";
import { build } from "../scripts/lib/site.js";
import { goodput, node, over } from "./lib/grade.js";
import { interleave, median, printTable, printTargets, rounded } from "./lib/measure.js";
import { SIX_EXAMPLES } from "./peers/six-examples.js";

const CLASS = 200;
/** Vitest's runs are independent, so this many stand for the class. */
const SAMPLE = 20;
/** Runs of under a second are noisy. */
const SINGLE_ROUNDS = 31;
const CLASS_ROUNDS = 1;

const folder = join(root, "build", "class");
const read = (/** @type {string} */ file) =>
  readFileSync(join(root, "www/challenges/token-bucket", file), "utf8");
const [solution, starter] = [read("solution.ts"), read("starter.ts")];

/** @typedef {import("./lib/grade.js").Cost} Cost */

/** One learner in four hands in the starter, whose four bugs must each be named and shrunk. */
const isRight = (/** @type {number} */ learner) => learner % 4 !== 3;

/** @param {number} size */
function writeClass(size) {
  return Array.from({ length: size }, (_, learner) => {
    const own = join(folder, String(size), String(learner));
    mkdirSync(own, { recursive: true });
    writeFileSync(join(own, "rate-limiter.ts"), `// ${learner}\n${isRight(learner) ? solution : starter}`);
    writeFileSync(join(own, "rate-limiter.test.js"), SIX_EXAMPLES);
    writeFileSync(join(own, "vitest.config.js"), "export default {};");
    return own;
  });
}

/**
 * @param {string[]} learners
 * @param {(index: number) => boolean} passes
 * @param {number} [concurrency]
 * @returns {Promise<Cost>}
 */
async function vitest(learners, passes, concurrency = 1) {
  const start = performance.now();
  const one = async (/** @type {string} */ own, /** @type {number} */ index) => {
    const { stdout } = await node(own, join(root, "node_modules/vitest/vitest.mjs"), "run", "--no-color");
    if (!(passes(index) ? /Tests +6 passed/ : /Tests +\d failed/).test(stdout))
      throw new Failure(`Vitest misgraded ${own}`);
  };
  await pMap(learners, one, { concurrency });
  return { seconds: (performance.now() - start) / 1000, megabytes: NaN };
}

export default async function () {
  build(["tools", "cli"]);
  rmSync(folder, { recursive: true, force: true });
  const learners = writeClass(CLASS);
  writeClass(10 * CLASS);
  const [right = "", , , wrong = ""] = learners;

  const single = await interleave(
    {
      "Goodput, right": () => goodput(right, 1),
      "Vitest, right": () => vitest([right], () => true),
      "Goodput, starter": () => goodput(wrong, 0),
      "Vitest, starter": () => vitest([wrong], () => false),
    },
    SINGLE_ROUNDS,
  );
  const classOf = (/** @type {number} */ size) => () => goodput(join(folder, String(size)), size * 0.75);
  const vitestOnClass = (/** @type {number} */ concurrency) => async () => {
    const sample = await vitest(learners.slice(0, SAMPLE), isRight, concurrency);
    return { ...sample, seconds: (sample.seconds * CLASS) / SAMPLE };
  };
  const classes = await interleave(
    {
      "Goodput, 200": classOf(CLASS),
      "Vitest, 200": vitestOnClass(1),
      "Vitest, 200, a run on each core": vitestOnClass(availableParallelism()),
      "Goodput, 2,000": classOf(10 * CLASS),
    },
    CLASS_ROUNDS,
    false,
  );

  const shown = (/** @type {number[]} */ values) =>
    Number.isNaN(median(values)) ? "" : rounded(median(values));
  printTable(
    ["contender", "seconds", "peak MB"],
    Object.entries({ ...single, ...classes }).map(([name, runs]) => [
      name,
      shown(runs.map(({ seconds }) => seconds)),
      shown(runs.map(({ megabytes }) => megabytes)),
    ]),
  );
  const [small, large] = [classes["Goodput, 200"], classes["Goodput, 2,000"]];
  printTargets([
    {
      name: "one right file, Goodput ÷ Vitest",
      ratios: over(single["Goodput, right"], single["Vitest, right"]),
      most: 1,
    },
    {
      name: "the starter, Goodput ÷ Vitest",
      ratios: over(single["Goodput, starter"], single["Vitest, starter"]),
      most: 1,
    },
    { name: "a class of 200, Vitest ÷ Goodput", ratios: over(classes["Vitest, 200"], small), least: 5 },
    {
      name: "the same, with a Vitest run on each core",
      ratios: over(classes["Vitest, 200, a run on each core"], small),
      least: 5,
    },
    { name: "time, 2,000 ÷ 200", ratios: over(large, small), most: 11 },
    { name: "memory, 2,000 ÷ 200", ratios: over(large, small, "megabytes"), most: 1.1 },
  ]);
}
