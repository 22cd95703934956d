import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Stopped } from "../../runner/stopped.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const run = promisify(execFile);

/** The first toolchain that can build Wasm: the one on PATH, or the one that the course's build put in the cache. */
export async function findSysroot(): Promise<string> {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "goodput");
  let hasRust = false;
  for (const rustc of ["rustc", join(cache, "conda-rust", "bin", "rustc")]) {
    // Not in the submission's folder, where a `rust-toolchain.toml` could name any program as the compiler.
    const found = await run(rustc, ["--print", "sysroot"], { cwd: "/" }).catch(() => undefined);
    if (!found) continue;
    hasRust = true;
    const sysroot = found.stdout.trim();
    if (existsSync(join(sysroot, "lib", "rustlib", WASM_TARGET, "lib"))) return sysroot;
  }
  throw new Stopped({ cause: hasRust ? "no-wasm-target" : "no-rustc" });
}
