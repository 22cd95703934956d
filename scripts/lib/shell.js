// Running other programs. Like all of scripts/, this works before `npm ci` has run.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A problem that the user can act on, so it is printed without a stack. */
export class Failure extends Error {}

/** @param {string} text */
export function say(text) {
  console.log(`==> ${text}`);
}

/** @param {string} folder */
export function prependPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH ?? ""}`;
}

/**
 * Runs a program with its output shown, and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function attempt(program, args, env) {
  const result = spawnSync(program, args, { cwd: root, stdio: "inherit", env: { ...process.env, ...env } });
  // An interrupt is the user's wish, not a reason to try the next thing.
  if (result.signal === "SIGINT") process.exit(130);
  return result.status === 0;
}

/** @type {(...command: Parameters<typeof attempt>) => void} */
export const run = (program, args, env) => {
  if (!attempt(program, args, env)) throw new Failure(`This failed: ${[program, ...args].join(" ")}`);
};

/**
 * Runs programs at the same time, with their output shown, and waits for them all.
 * @param {string[][]} commands Each is a program and its arguments.
 */
export function runTogether(commands) {
  run(process.execPath, [join(root, "scripts", "lib", "together.js"), JSON.stringify(commands)]);
}

/**
 * Does some work, and says how long it took.
 * @template Result
 * @param {string} name
 * @param {() => Result} work
 */
export function timed(name, work) {
  const start = performance.now();
  try {
    return work();
  } finally {
    say(`${name} took ${Math.round((performance.now() - start) / 1000)} s`);
  }
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, ...args) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * Runs a program that an npm dependency provides.
 * @param {string} name
 * @param {string[]} args
 */
export function runPackage(name, ...args) {
  run(join("node_modules", ".bin", name), args);
}

/**
 * Does some work, and prints the reason if it ends in a `Failure`.
 * @param {() => void} work
 */
export function succeeds(work) {
  try {
    work();
    return true;
  } catch (error) {
    explain(error);
    return false;
  }
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`\n${error.message}\n`);
}

/** @param {() => void} script */
export function main(script) {
  if (!succeeds(script)) process.exitCode = 1;
}

/** @param {() => Promise<void>} script */
export async function mainAsync(script) {
  await script().catch((/** @type {unknown} */ error) => {
    explain(error);
    process.exitCode = 1;
  });
}

/**
 * @param {string} file
 * @returns {unknown}
 */
export function readJson(file) {
  return JSON.parse(readFileSync(file, "utf8"));
}

/**
 * The steps named on the command line in their proper order, or all of them.
 * @template Step
 * @param {Record<string, Step>} steps
 * @param {string[]} names
 */
export function chooseSteps(steps, names) {
  const unknown = names.find((name) => !Object.hasOwn(steps, name));
  if (unknown !== undefined) {
    throw new Failure(`There is no step "${unknown}". The steps are: ${Object.keys(steps).join(", ")}.`);
  }
  return Object.entries(steps).filter(([name]) => names.length === 0 || names.includes(name));
}

/**
 * The full path of a program, or undefined if it is not on PATH.
 * @param {string} program
 */
export function which(program) {
  return output("/bin/sh", "-c", 'command -v "$0"', program);
}
