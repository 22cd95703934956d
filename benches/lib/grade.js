// Runs of the command, with what each cost.

import { execFile } from "node:child_process";
import { Failure, root } from "../../scripts/lib/shell.js";

const PEAK = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

/**
 * @param {string} cwd
 * @param {string[]} args
 * @returns {Promise<{ stdout: string, stderr: string }>}
 */
export const node = (cwd, ...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, args, { cwd, maxBuffer: Infinity }, (_, stdout, stderr) =>
      resolve({ stdout, stderr }),
    );
  });

/** @typedef {{ seconds: number, megabytes: number }} Cost */

/**
 * @param {string} path
 * @param {number} passes How many of its submissions are right.
 * @returns {Promise<Cost>}
 */
export async function goodput(path, passes, challenge = "token-bucket") {
  const start = performance.now();
  const { stdout, stderr } = await node(
    root,
    "--import",
    PEAK,
    "dist/cli/goodput.js",
    "grade",
    path,
    "--challenge",
    challenge,
    "--format",
    "json",
  );
  if (stdout.split('"status":"pass"').length - 1 !== passes || stdout.includes('"status":"error"'))
    throw new Failure(`Goodput misgraded ${path}`);
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(/\d+\s*$/.exec(stderr)) / 1024 };
}

/**
 * @param {Cost[]} runs
 * @param {Cost[]} peer
 * @param {keyof Cost} [measure]
 */
export const over = (runs, peer, measure = "seconds") =>
  runs.map((run, round) => run[measure] / (peer[round]?.[measure] ?? NaN));
