import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Stopped } from "../../stopped.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
const run = promisify(execFile);

export interface Toolchain {
  /** The folder that holds rustc. */
  tools: string;
  /** The symbols of the functions in `std` through which all its macros print. Each release has its own. */
  print: string;
  eprint: string;
}

const librariesOf = (sysroot: string) => join(sysroot, "lib", "rustlib", WASM_TARGET, "lib");

export async function findToolchain(): Promise<Toolchain> {
  const sysroot = await findSysroot();
  const libraries = librariesOf(sysroot);
  const std = (await readdir(libraries)).find((name) => /^libstd-\w+\.rlib$/.test(name));
  if (!std) throw new Stopped({ cause: "no-wasm-target" });
  const archive = await readFile(join(libraries, std), "latin1");
  // In either of rustc's manglings. If `std` has no such function, the linker redirects nothing, and prints are lost.
  const symbolOf = (name: string) =>
    new RegExp(`_RNvNtNtC\\w+?3std2io5stdio\\d__${name}\\b|_ZN3std2io5stdio\\d_${name}17h\\w{16}E`).exec(
      archive,
    )?.[0] ?? `no_${name}`;
  return { tools: join(sysroot, "bin"), print: symbolOf("print"), eprint: symbolOf("eprint") };
}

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
    if (existsSync(librariesOf(sysroot))) return sysroot;
  }
  throw new Stopped({ cause: hasRust ? "no-wasm-target" : "no-rustc" });
}
