import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const COMMAND = resolve("dist/cli/goodput.js");

/** Runs the built command in a folder that holds only these files. */
export function goodput(args, files = {}, command = COMMAND) {
  const cwd = mkdtempSync(join(tmpdir(), "goodput-"));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    return spawnSync(process.execPath, [command, ...args], { cwd, encoding: "utf8" });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Grades named submissions in one run, and returns their reports under the same names. */
export function gradeAll(sources, ...options) {
  const names = Object.keys(sources);
  const files = Object.fromEntries(names.map((name, index) => [`${index}.ts`, sources[name]]));
  const { stdout } = goodput(["grade", "--format", "json", ...options, ...Object.keys(files)], files);
  const lines = stdout.trim().split("\n");
  return Object.fromEntries(names.map((name, index) => [name, JSON.parse(lines[index])]));
}

export const failed = (report) => report.requirements.filter(({ passed }) => !passed).map(({ id }) => id);
