import init from "#lesson";
import url from "../../../build/wasm/lesson/lesson_bg.wasm?url";

let loading: Promise<WebAssembly.Module> | undefined;

async function load(): Promise<WebAssembly.Module> {
  // Not streamed, since that fails on a host that does not know Wasm's media type.
  const response = await fetch(url);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  return module;
}

/** Resolves once the exports of `#lesson` can be called, with the compiled module for a Worker to share. */
export function loadEngine(): Promise<WebAssembly.Module> {
  return (loading ??= load());
}
