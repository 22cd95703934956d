import init from "#lesson";
import wholeEngine from "../../build/wasm/lesson/lesson_bg.wasm?url";
import { ownEngine } from "./host-page.ts";

const pageEngine = ownEngine ?? wholeEngine;

const modules = new Map<string, Promise<WebAssembly.Module>>();

function compile(url: string): Promise<WebAssembly.Module> {
  const fetchModule = async () => WebAssembly.compile(await (await fetch(url)).arrayBuffer());
  const module = modules.get(url) ?? fetchModule();
  modules.set(url, module);
  return module;
}

let loading: Promise<unknown> | undefined;

/** Resolves once the exports of `#lesson` can be called, other than those that play labs. */
export async function loadEngine(): Promise<void> {
  await (loading ??= init({ module_or_path: compile(pageEngine) }));
}

export async function moduleWith(exported: string): Promise<WebAssembly.Module> {
  const module = await compile(pageEngine);
  const hasIt = WebAssembly.Module.exports(module).some(({ name }) => name === exported);
  return hasIt ? module : compile(wholeEngine);
}
