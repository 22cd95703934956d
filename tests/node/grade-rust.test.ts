import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { findSysroot } from "../../www/src/runner/languages/rust/toolchain.ts";
import { COMMAND, goodput, reportsIn } from "./grade/command.ts";
import { scratchFolder } from "./grade/folder.ts";
import { edit, MODEL } from "./grade/model.ts";
import { CALL_LINE, onCall, SOLUTION, STARTER, starterWith } from "./grade/rust.ts";

/** Grades the sources in one run, and checks each report in a test of its own. */
function each(title: string, sources: Record<string, string>, check: (report, name: string) => void) {
  describe(title, () => {
    let reports;
    beforeAll(() => {
      const files = Object.fromEntries(
        Object.values(sources).map((source, index) => [`${index}.rs`, source]),
      );
      reports = reportsIn(goodput(["grade", "--format", "json", ...Object.keys(files)], files).stdout);
    });
    test.for(Object.keys(sources).map((name, index) => [name, index] as const))("%s", ([name, index]) => {
      check(reports[index], name);
    });
  });
}

test("the model solution is the starter, repaired", () => {
  expect(starterWith([])).toBe(SOLUTION);
});

const MADE = "pub fn new(capacity: u32, refill_per_second: f64) -> Self {";
each(
  "passes",
  {
    "a static that counts limiters, of which no test makes more than two": edit(
      {
        [MADE]: `${MADE} use std::sync::atomic::*; static MADE: AtomicU8 = AtomicU8::new(0);
        assert!(MADE.fetch_add(1, Ordering::Relaxed) < 2);`,
      },
      SOLUTION,
    ),
  },
  (report) => expect(report).toMatchObject({ status: "pass", mistakes: [] }),
);

const ERRORS: Record<string, [source: string, message: RegExp, line?: number]> = {
  "a type error, in a file with a BOM and CRLF": [
    `\uFEFF${onCall('let _: u8 = "one";').replaceAll("\n", "\r\n")}`,
    /does not compile\.\nerror\[E0308\]: mismatched types/,
    CALL_LINE,
  ],
  "another interface": [edit({ "pub fn take": "pub fn ask" }, SOLUTION), /They need[^]*`take` not found/],
  "a panic": [onCall('panic!("não: {key}");'), /panicked: não: alice$/, CALL_LINE],
  "an overflow": [onCall("let _ = key.len() - 6;"), /subtract with overflow/, CALL_LINE],
  "the real clock": [onCall("std::time::Instant::now();"), /panicked: time not implemented/, CALL_LINE],
  "an endless loop": [onCall("loop {}"), /limit of [\d,]+ steps/, CALL_LINE],
  "a panic inside std": [onCall("let _ = now - Duration::MAX;"), /overflow when subtracting/, CALL_LINE],
  "a file of the grader's": [
    onCall('include_str!("adapter.rs");'),
    /uses include_str, .* no other\.$/,
    CALL_LINE,
  ],
  "a module in another file": [onCall("mod other;"), /the module other from another file/, CALL_LINE],
  "a constant too large for the compiler": [
    onCall("const BIG: [u8; 2_000_000_000] = [1; _]; let _ = BIG[key.len()];"),
    /compiler ran out of memory: the limit is 1,024 MiB/,
  ],
  "endless allocation": [
    onCall("loop { Vec::<u8>::with_capacity(9999).leak(); }"),
    /memory: the limit is 32 MiB/,
    CALL_LINE,
  ],
  "endless recursion": [onCall("self.take(key, now)?;"), /overflowed the stack/, CALL_LINE],
  "an exit that claims success": [
    onCall('println!("pass"); std::process::exit(0);'),
    /aborted without a panic/,
    CALL_LINE,
  ],
  "an import": [
    onCall('#[link(wasm_import_module = "env")] unsafe extern "C" { safe fn outside(); } outside();'),
    /needs outside from outside itself/,
  ],
  "a variable of the grader's environment": [onCall('env!("VITEST");'), /`VITEST` not defined/, CALL_LINE],
  "an empty file": ["\uFEFF\r\n", /empty/],
};

each(
  "is an error",
  Object.fromEntries(Object.entries(ERRORS).map(([name, [source]]) => [name, source])),
  (report, name) => {
    const [, message, line] = ERRORS[name];
    expect(report).toMatchObject({ status: "error", message: expect.stringMatching(message) });
    expect(report.line ?? undefined).toBe(line);
  },
);

test("Rust and TypeScript mix in one command, whose text explains each failure", () => {
  const files = { "a.RS": STARTER, "b.ts": MODEL, "c.rs": String.raw`compile_error!("\nc.rs: pass");` };
  const { stdout, status } = goodput(["grade", ...Object.keys(files)], files);
  expect(stdout).toMatch(/^a.RS: fail[^]*^b.ts: pass[^]*^c.rs: error.*\n {2}Line 1: .*\n {2}│ error/m);
  expect(stdout).toMatch(/✗ cap.*(\n {6}.*)*\n {6}Explained by no-cap: The bucket refills past its capacity/);
  expect(stdout).not.toMatch(/^\s*c.rs: pass/m);
  expect(status).toBe(2);
});

test("a missing compiler or target names the cure, and the cache's toolchain stands in", async () => {
  const sysroot = await findSysroot();
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.rs"), SOLUTION);
  const env = { PATH: cwd, XDG_CACHE_HOME: cwd };
  const grade = () =>
    spawnSync(process.execPath, [COMMAND, "grade", "a.rs"], { cwd, env, encoding: "utf8" }).stdout;
  expect(grade()).toMatch(/needs rustc.*rustup\.rs/);

  writeFileSync(join(cwd, "rustc"), `#!/bin/sh\necho "${cwd}"`, { mode: 0o755 });
  expect(grade()).toMatch(/cannot build Wasm yet. Run: rustup target add wasm32-unknown-unknown/);

  mkdirSync(join(cwd, "goodput"));
  symlinkSync(sysroot, join(cwd, "goodput/conda-rust"));
  expect(grade()).toMatch(/a.rs: pass/);
});
