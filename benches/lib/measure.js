// What every benchmark shares: taking turns, CPU time, medians and the printed table.

import { Failure, output } from "../../scripts/lib/shell.js";

/** Odd, so that a median is one of the runs. */
const ROUNDS = 9;

/** @typedef {{ cpuSeconds: number, count: number }} Run How long it took to do `count` things. */

/**
 * Runs each contender once a round, so that a change in the machine's speed reaches them all.
 * A first round warms them up and is thrown away.
 * @template {string} Name
 * @template Result
 * @param {Record<Name, (seed: number) => Result | Promise<Result>>} contenders
 * @param {number} [rounds]
 * @param {boolean} [warmsUp]
 */
export async function interleave(contenders, rounds = ROUNDS, warmsUp = true) {
  const names = /** @type {Name[]} */ (Object.keys(contenders));
  const runs = /** @type {Record<Name, Result[]>} */ ({});
  for (const name of names) runs[name] = [];
  for (let round = warmsUp ? 0 : 1; round <= rounds; round++) {
    for (const name of names) {
      const result = await contenders[name](round);
      if (round > 0) runs[name].push(result);
    }
  }
  return runs;
}

/**
 * Adds this process's CPU time to what `work` returns.
 * @template {object} Result
 * @param {() => Result} work
 */
export function timed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { ...result, cpuSeconds: (user + system) / 1e6 };
}

/**
 * Runs a program that times itself, leaving out its start-up, and prints the result as JSON.
 * @param {string} program
 * @param {(string | number)[]} args
 * @returns {unknown}
 */
export function reportOf(program, ...args) {
  const report = output(program, ...args.map(String));
  if (report === undefined) throw new Failure(`This failed: ${[program, ...args].join(" ")}`);
  return JSON.parse(report);
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** @param {Run} run */
const perSecond = (run) => run.count / run.cpuSeconds;

/** @param {number} value */
export const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {Run[]} runs */
export const speed = (runs) => median(runs.map(perSecond));

/**
 * Round by round, one measure of `runs` divided by the same of `peer`.
 * @template {Run} Result
 * @param {Result[]} runs
 * @param {Result[]} peer
 * @param {(run: Result) => number} [measure] By default, speed.
 */
export function ratios(runs, peer, measure = perSecond) {
  const divisors = peer.map(measure);
  return runs.map((run, round) => measure(run) / (divisors[round] ?? NaN));
}

/**
 * Markdown, ready for docs/figures.md.
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export function printTable(headings, rows) {
  const widths = headings.map((_, column) =>
    Math.max(...[headings, ...rows].map((row) => row[column]?.length ?? 0)),
  );
  const lines = [headings, widths.map((width) => "-".repeat(width)), ...rows].map(
    (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`,
  );
  console.log(`\n${lines.join("\n")}\n`);
}

/**
 * A missed target is printed, but is no failure: timing depends on the machine.
 * @param {{ name: string, ratios: number[], least?: number, most?: number }[]} comparisons
 */
export function printTargets(comparisons) {
  const rows = comparisons.map(({ name, ratios, least, most }) => {
    const middle = median(ratios);
    const range = `${rounded(Math.min(...ratios))} to ${rounded(Math.max(...ratios))}`;
    const bounds = [least === undefined ? [] : `≥ ${least}`, most === undefined ? [] : `≤ ${most}`].flat();
    const met = middle >= (least ?? 0) && middle <= (most ?? Infinity);
    return [name, rounded(middle), range, bounds.join(", "), met ? "met" : "missed"];
  });
  printTable(["ratio", "median", "range", "target", "result"], rows);
}
