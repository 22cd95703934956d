// Set-up, on a PATH that holds only stand-ins for the installers.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";

let home: string;
beforeEach(() => void (home = mkdtempSync(join(tmpdir(), "goodput setup "))));
afterEach(() => rmSync(home, { recursive: true }));

function write(path: string, content: string) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), content, { mode: 0o755 });
}

const installer = (name: string, script: string) =>
  write(`bin/${name}`, `#!/bin/sh\necho ${name} >> "$HOME/calls"\n${script}`);
const calls = () => readFileSync(join(home, "calls"), "utf8").trim().split("\n");
const rustc = (path: string, version: string, target: string) =>
  write(
    path,
    `#!/bin/sh\nif [ "$1" = --version ]; then echo rustc ${version}; else echo "$HOME/${target}"; fi`,
  );

function micromamba(exitCode: number) {
  rustc("package/bin/rustc", "1.96.0", "package");
  installer("micromamba", `/bin/cp -R "$HOME/package" "$4"; exit ${exitCode}`);
}

function ensureRust() {
  const script = `import { main } from "./scripts/lib/shell.js";
    import { ensureRust } from "./scripts/lib/toolchain.js";
    main(ensureRust);`;
  const env = { HOME: home, PATH: join(home, "bin") };
  return spawnSync(process.execPath, ["--input-type=module", "--eval", script], { env, encoding: "utf8" });
}

test("rustup is tried first, and not again once PATH has what is needed", () => {
  rustc("bin/rustc", "1.100.0", "std");
  installer("rustup", '/bin/mkdir "$HOME/std"');
  micromamba(0);
  expect([ensureRust().status, ensureRust().status]).toEqual([0, 0]);
  expect(calls()).toEqual(["rustup"]);
});

test("micromamba is the fallback, and its install is used from then on", () => {
  rustc("bin/rustc", "1.95.0", "std");
  installer("rustup", "echo error: no target >&2; exit 1");
  micromamba(0);
  expect([ensureRust(), ensureRust()]).toMatchObject([{ status: 0, stderr: "" }, { status: 0 }]);
  expect(calls()).toEqual(["rustup", "micromamba"]);
  expect(existsSync(join(home, ".cache/goodput/conda-rust/bin/rustc"))).toBe(true);
});

test("an install that was cut short is done again, though its program runs", () => {
  micromamba(1);
  expect(ensureRust().status).toBe(1);
  micromamba(0);
  expect(ensureRust().status).toBe(0);
  expect(calls()).toEqual(["micromamba", "micromamba"]);
});

test("when every installer fails, what each said is shown", () => {
  installer("rustup", "echo error: no target >&2; exit 1");
  expect(ensureRust()).toMatchObject({ status: 1, stderr: expect.stringContaining("error: no target") });
});

test("an old Rust with no installer ends in the cure, not in a stack", () => {
  rustc("bin/rustc", "1.94.1", "bin");
  const { status, stderr } = ensureRust();
  expect(status).toBe(1);
  expect(stderr).toContain("rustup update");
  expect(stderr).not.toContain("toolchain.js");
});
