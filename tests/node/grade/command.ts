import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const COMMAND = resolve("dist/cli/goodput.js");

/** A name that ends in a slash is an empty folder. */
export function fill(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(join(folder, dirname(`${name}_`)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function goodputIn(cwd, args, command = COMMAND) {
  const env = { ...process.env, LANG: "C" };
  return spawnSync(process.execPath, [command, ...args], { cwd, env, encoding: "utf8", maxBuffer: Infinity });
}

/** Runs the built command from a shell, which first runs `setUp`. */
export function goodputAfter(setUp: string, cwd: string, args: string[]) {
  const line = ["-c", `${setUp}; exec "$@"`, "sh", process.execPath, COMMAND, ...args];
  return spawnSync("sh", line, { cwd, env: { ...process.env, LANG: "C" }, encoding: "utf8" });
}

/** Runs the built command in a folder that holds only these files. */
export function goodput(args, files = {}, command = COMMAND) {
  const cwd = mkdtempSync(join(tmpdir(), "goodput-"));
  try {
    return goodputIn(fill(cwd, files), args, command);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const reportsIn = (json) =>
  json
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Grades named submissions in one run, and returns their reports under the same names. */
export function gradeAll(sources, ...options) {
  const names = Object.keys(sources);
  const files = Object.fromEntries(names.map((name, index) => [`${index}.ts`, sources[name]]));
  const { stdout } = goodput(["grade", "--format", "json", ...options, ...Object.keys(files)], files);
  const submissions = reportsIn(stdout);
  return Object.fromEntries(names.map((name, index) => [name, submissions[index]]));
}

export const failed = (report) => report.requirements.filter(({ passed }) => !passed).map(({ id }) => id);
