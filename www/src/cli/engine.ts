import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initSync } from "#tools";

/** Where the bundled command lies, with its Wasm. */
export const COMMAND_FOLDER = import.meta.dirname;

export const compiled = (name: "tools" | "quickjs") =>
  new WebAssembly.Module(readFileSync(join(COMMAND_FOLDER, `${name}.wasm`)));

/** After this, the exports of `#tools` can be called. */
export function startEngine(): WebAssembly.Module {
  const module = compiled("tools");
  initSync({ module });
  return module;
}
