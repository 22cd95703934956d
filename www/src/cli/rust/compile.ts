import type { ExecFileException } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import adapter from "../../../challenges/token-bucket/rust/adapter.rs?raw";
import calls from "../../../challenges/token-bucket/rust/crate/tests/requirements/interface.rs?raw";
import { LIMITS } from "../../runner/limits.ts";
import { Stopped } from "../../runner/stopped.ts";
import { RUST_LIMITS } from "./limits.ts";
import { findSysroot, run, WASM_TARGET } from "./toolchain.ts";

/** The one challenge that can be answered in Rust. */
export const RUST_CHALLENGE = "token-bucket";

// Unoptimised, as `cargo test` builds it, so that an overflow panics in both.
const ARGUMENTS = [
  "adapter.rs",
  "--edition=2024",
  "--crate-type=cdylib",
  `--target=${WASM_TARGET}`,
  "--allow=warnings",
  "-Cstrip=symbols",
  `-Clink-arg=--max-memory=${RUST_LIMITS.memoryMebibytes * 2 ** 20}`,
  `-Clink-arg=-zstack-size=${RUST_LIMITS.stackKibibytes * 1024}`,
];

let sysroot: string | undefined;

/** The submission as a Wasm module that imports nothing. Throws `Stopped` when it cannot be made one. */
export async function compileRust(source: string): Promise<WebAssembly.Module> {
  if (Buffer.byteLength(source) > LIMITS.sourceBytes) {
    throw new Stopped({ cause: "too-large", limit: LIMITS.sourceBytes });
  }
  if (!source.trim()) throw new Stopped({ cause: "empty" });
  if (source.includes("\0")) throw new Stopped({ cause: "not-text" });

  const module = await WebAssembly.compile(await build(source.replace(/\r\n?/g, "\n")));
  const [imported] = WebAssembly.Module.imports(module);
  if (imported) throw new Stopped({ cause: "wasm-import", detail: shorten(imported.name) });
  return module;
}

async function build(source: string): Promise<Uint8Array<ArrayBuffer>> {
  const tools = join((sysroot ??= await findSysroot()), "bin");
  const cwd = await mkdtemp(join(tmpdir(), "goodput-"));
  try {
    // The submission is a file of its own, so its lines keep their numbers.
    const files = { "adapter.rs": adapter, "interface.rs": calls, "limiter.rs": source };
    for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, name), text);
    await run(join(tools, "rustc"), ARGUMENTS, {
      cwd,
      // All that `env!` can see.
      env: { PATH: [tools, "/usr/bin", "/bin"].join(delimiter) },
      timeout: RUST_LIMITS.compilerSeconds * 1000,
      killSignal: "SIGKILL",
    }).catch(explain);
    return await readFile(join(cwd, "adapter.wasm"));
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

function explain({ killed, stderr, message }: ExecFileException): never {
  if (killed) throw new Stopped({ cause: "compiler-timeout", limit: RUST_LIMITS.compilerSeconds });
  const output = stderr?.trim() || message;
  const lines = output.split("\n").map(shorten);
  if (lines.length > RUST_LIMITS.compilerLines) lines.splice(RUST_LIMITS.compilerLines, Infinity, "…");
  const [, file, line] = /^ *--> (\w+)\.rs:(\d{1,7})/m.exec(output) ?? [];
  const detail = lines.join("\n");
  if (file === "adapter" || file === "interface") throw new Stopped({ cause: "interface", detail });
  throw new Stopped({ cause: "compile", detail, line: file === "limiter" ? Number(line) : undefined });
}

function shorten(line: string): string {
  return line.length > RUST_LIMITS.lineLength ? `${line.slice(0, RUST_LIMITS.lineLength)}…` : line;
}
