import { readFile } from "node:fs/promises";
import { basename, delimiter, join } from "node:path";
import { meter } from "../../meter.ts";
import { plainSource } from "../../source.ts";
import { Stopped } from "../../stopped.ts";
import { restoreNames } from "./aliases.ts";
import { BuildFolder } from "./build-folder.ts";
import { explain, type Reading, shorten } from "./diagnostics.ts";
import harness from "./crate/tests/requirements/harness.rs?raw";
import host from "./host.rs?raw";
import { RUST_LIMITS } from "./limits.ts";
import { runRustc } from "./rustc.ts";
import { seal, SYNTAX_ONLY } from "./seal.ts";
import { findToolchain, type Toolchain, WASM_TARGET } from "./toolchain.ts";

const adapters = import.meta.glob<string>(
  "../../../../challenges/*/rust/crate/tests/requirements/adapter.rs",
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);

/** What a submission is built into, and the name that its file has there. */
export interface Setting {
  challenge: string;
  fileName: string;
}

// Unoptimised, as `cargo test` builds it, so that an overflow panics in both.
const ARGUMENTS = [
  "root.rs",
  "--edition=2024",
  "--crate-type=cdylib",
  `--target=${WASM_TARGET}`,
  "--allow=warnings",
  "--emit=link,dep-info",
  "-Cdebuginfo=line-tables-only",
  "-Cdwarf-version=4",
  // Each thread's stack counts as memory, so there are few, however many cores the machine has.
  "-Ccodegen-units=4",
  "-Clink-arg=--threads=1",
  "-Clink-arg=--export=__stack_pointer",
  `-Clink-arg=--max-memory=${RUST_LIMITS.memoryMebibytes * 2 ** 20}`,
  `-Clink-arg=-zstack-size=${RUST_LIMITS.stackKibibytes * 1024}`,
];

/** How often the compiler is started, if the machine keeps stopping it. */
const ATTEMPTS = 3;

let toolchain: Toolchain | undefined;

/** The submission as a metered Wasm module that imports nothing. Throws `Stopped` when it cannot be made one. */
export async function compileRust(source: string, setting: Setting): Promise<WebAssembly.Module> {
  const module = await load(await build(seal(plainSource(source)), setting));
  const [imported] = WebAssembly.Module.imports(module);
  if (imported) throw new Stopped({ cause: "wasm-import", detail: shorten(restoreNames(imported.name)) });
  return module;
}

/** Compiles the text as it is, and refuses the result if the compiler read another file. */
export async function build(sealed: string, setting: Setting): Promise<Uint8Array> {
  toolchain ??= await findToolchain();
  for (let attempt = 1; ; attempt++) {
    try {
      return await buildOnce(sealed, setting, toolchain);
    } catch (error) {
      const isMachineFault = error instanceof Stopped && error.stop.cause === "compiler-stopped";
      if (!isMachineFault || attempt === ATTEMPTS) throw error;
    }
  }
}

async function buildOnce(
  sealed: string,
  { challenge, fileName }: Setting,
  { tools, print, eprint }: Toolchain,
): Promise<Uint8Array> {
  const folder = new BuildFolder();
  const cwd = folder.path;
  try {
    const module = basename(fileName, ".rs");
    // The submission is a file of its own, so its lines keep their numbers.
    const files = {
      "root.rs": `mod adapter; mod harness; mod host; mod ${module}; use ${module} as submission;`,
      "adapter.rs":
        adapters[`../../../../challenges/${challenge}/rust/crate/tests/requirements/adapter.rs`] ?? "",
      "harness.rs": harness,
      "host.rs": host,
      [fileName]: sealed,
    };
    for (const [name, text] of Object.entries(files)) folder.write(name, text);
    // All that `env!` can see.
    const env = { PATH: [tools, "/usr/bin", "/bin"].join(delimiter), STD_PRINT: print, STD_EPRINT: eprint };
    const redirections = [print, eprint].map((symbol) => `-Clink-arg=--wrap=${symbol}`);
    const outcome = await runRustc(join(tools, "rustc"), [...ARGUMENTS, ...redirections], cwd, env);
    folder.checkRoom(outcome);
    const stop = explain(outcome, await whatWasRead(cwd, Object.keys(files)), sealed.startsWith(SYNTAX_ONLY));
    if (stop) throw new Stopped(stop);
    return await readFile(join(cwd, "root.wasm"));
  } finally {
    folder.remove();
  }
}

/** The second line of defence: rustc lists the files that it read in a Makefile's rule. */
async function whatWasRead(cwd: string, own: string[]): Promise<Reading> {
  const rules = await readFile(join(cwd, "root.d"), "utf8").catch(() => "");
  const [, read] = /^root\.d: (.*)/m.exec(rules) ?? [];
  if (read === undefined) return "unknown";
  return read.split(" ").every((file) => own.includes(file)) ? "own" : "foreign";
}

async function load(wasm: Uint8Array): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(meter(wasm, RUST_LIMITS.steps));
  } catch (error) {
    // rustc can build what this Node cannot run, such as relaxed SIMD.
    if (!(error instanceof WebAssembly.CompileError || error instanceof RangeError)) throw error;
    throw new Stopped({ cause: "compile", detail: shorten(error.message) });
  }
}
