// Builds the Rust peers, for speed: optimisation level 3 with link-time optimisation.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../../scripts/lib/shell.js";
import { WASM_TARGET } from "../../scripts/lib/toolchain.js";
import { targetFolder } from "../../scripts/lib/wasm.js";

const PROFILE = "measured";
const CRATE = ["--locked", "--package", "goodput-bench", "--profile", PROFILE];

/**
 * The path of the program built from benches/rust/src/bin/NAME.rs.
 * @param {string} name
 */
export function nativeProgram(name) {
  run("cargo", ["build", ...CRATE, "--bin", name]);
  return join(targetFolder(), PROFILE, name);
}

export function wasmLibrary() {
  run("cargo", ["rustc", ...CRATE, "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET]);
  const file = join(targetFolder(), WASM_TARGET, PROFILE, "goodput_bench.wasm");
  return new WebAssembly.Module(readFileSync(file));
}
