import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { RUST_LIMITS } from "../../www/src/runner/languages/rust/limits.ts";
import { findSysroot } from "../../www/src/runner/languages/rust/toolchain.ts";
import { scratchFolder } from "./grade/folder.ts";
import { LIMITER, compileRust, stopOf } from "./grade/rust-host.ts";
import { SOLUTION } from "./grade/rust.ts";

function lower(limits: typeof RUST_LIMITS, name: keyof typeof RUST_LIMITS, value: number) {
  const limit = vi.spyOn(limits, name, "get").mockReturnValue(value as never);
  onTestFinished(() => limit.mockRestore());
}

/** Compiles the model solution with a rustc that runs this script first. `$HERE` is a folder for it to write in. */
async function stopAfter(script: string, limits: Partial<Record<keyof typeof RUST_LIMITS, number>> = {}) {
  const [real, sysroot] = [await findSysroot(), scratchFolder()];
  mkdirSync(join(sysroot, "bin"));
  symlinkSync(join(real, "lib"), join(sysroot, "lib"));
  const rustc = `#!/bin/sh\nHERE="${sysroot}"\n[ "$1" = --print ] && echo "$HERE" && exit\n${script}\nexec "${real}/bin/rustc" "$@"`;
  writeFileSync(join(sysroot, "bin/rustc"), rustc, { mode: 0o755 });
  vi.stubEnv("PATH", join(sysroot, "bin"));
  onTestFinished(() => void vi.unstubAllEnvs());

  // The toolchain is looked for once, so these modules are loaded afresh.
  vi.resetModules();
  const fresh = await import("../../www/src/runner/languages/rust/limits.ts");
  Object.assign(fresh.RUST_LIMITS, limits);
  const { compileRust } = await import("../../www/src/runner/languages/rust/compile.ts");
  return compileRust(SOLUTION, LIMITER).then(
    () => undefined,
    (error) => error.stop ?? error,
  );
}

test("the compiler is stopped when it has used its time", async () => {
  lower(RUST_LIMITS, "compilerSeconds", 1);
  const endless = `#![allow(long_running_const_eval)]\nconst _: () = loop {};\n${SOLUTION}`;
  expect(await stopOf(() => compileRust(endless))).toEqual({ cause: "compiler-timeout", limit: 1 });
});

test("time in which the compiler is suspended does not count", async () => {
  const suspend = "(sleep 4; kill -CONT $$) & kill -STOP $$";
  expect(await stopAfter(suspend, { compilerSeconds: 3 })).toBeUndefined();
});

test.runIf(process.platform === "linux")("a macro that keeps growing runs out of memory", async () => {
  lower(RUST_LIMITS, "compilerMebibytes", 300);
  const doubling = `macro_rules! m { ($($t:tt)*) => { m!($($t)* $($t)*); } } m!(a);\n${SOLUTION}`;
  expect(await stopOf(() => compileRust(doubling))).toEqual({ cause: "compiler-memory", limit: 300 });
});

test("a compiler that is killed from outside is started again", async () => {
  expect(await stopAfter('mkdir "$HERE/killed" 2>/dev/null && kill -KILL $$')).toBeUndefined();
});

test.for([
  ["kill -KILL $$", "SIGKILL"],
  ["kill -TERM $$", "SIGTERM"],
  ["echo 'error: linking with `rust-lld` failed: signal: 9 (SIGKILL)' >&2; exit 1", "SIGKILL"],
  ["echo 'error: No space left on device (os error 28)' >&2; exit 1", "No space left"],
])("the machine's fault is not the learner's: %s", async ([script, reason]) => {
  expect(await stopAfter(script)).toEqual({
    cause: "compiler-stopped",
    detail: expect.stringContaining(reason),
  });
});

test("a compiler that hangs is given up on", async () => {
  expect(await stopAfter("exec sleep 999", { compilerWaitSeconds: 1 })).toMatchObject({
    cause: "compiler-stopped",
  });
});

test("nesting that overflows the compiler's stack is told without addresses", async () => {
  const source = `const A: u8 = ${"(".repeat(100_000)}1${")".repeat(100_000)};`;
  const stop = await stopOf(() => compileRust(source));
  expect(stop).toMatchObject({ cause: "compile", detail: expect.stringContaining("overflowed its stack") });
  expect(stop?.detail).not.toContain("0x");
});

test("a submission cannot pass its own error off as the machine's", async () => {
  const source = `compile_error!("signal: 9 (SIGKILL) (os error 28)");\n${SOLUTION}`;
  expect(await stopOf(() => compileRust(source))).toMatchObject({ cause: "compile", line: 1 });
});
