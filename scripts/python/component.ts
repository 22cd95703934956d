// Takes a Wasm component apart, since no browser can run one whole. The format is in `design/mvp/Binary.md` of
// https://github.com/WebAssembly/component-model. This reads as much of it as componentize-py writes.

import type { Links, Part } from "../../www/src/runner/languages/python/runtime.ts";
import { ByteReader } from "../../www/src/runner/wasm-bytes.ts";
import { readSections } from "../../www/src/runner/wasm-sections.ts";

const SECTION = { module: 1, instance: 2, alias: 6 };
const INSTANTIATE = 0;
const CORE_SORT = 0;
const CORE_EXPORT = 1;

/** An instance's export, if that instance is one of the parts. */
type Link = Links[string][string] | undefined;
type Instance = (exported: string) => Link;

const nameFrom = (reader: ByteReader) => new TextDecoder().decode(reader.sized());

/** The modules that hold CPython and its C library, in the order in which they start. The stubs for WASI are left out. */
export function partsOf(component: Uint8Array, importsOf: (module: Uint8Array) => [string, string][]) {
  const modules: Uint8Array[] = [];
  const instances: Instance[] = [];
  /** Functions, tables, memories and globals are each numbered apart. */
  const aliases: Link[][] = [[], [], [], []];
  const parts: Part<Uint8Array>[] = [];

  function instantiate(reader: ByteReader): Instance {
    const module = modules[reader.unsigned()] ?? new Uint8Array();
    const given = new Map<string, Instance | undefined>();
    reader.each(() => {
      const name = nameFrom(reader);
      reader.byte();
      given.set(name, instances[reader.unsigned()]);
    });
    // A stub is given nothing, and what fills the table of stubs is given one thing with no name.
    if (given.size === 0 || given.has("")) return () => undefined;
    const links: Links = {};
    for (const [from, name] of importsOf(module)) {
      const link = given.get(from)?.(name);
      if (link) (links[from] ??= {})[name] = link;
    }
    const part = parts.push({ module, links }) - 1;
    return (exported) => [part, exported];
  }

  function bundle(reader: ByteReader): Instance {
    const exports = new Map<string, Link>();
    reader.each(() => exports.set(nameFrom(reader), aliases[reader.byte()]?.[reader.unsigned()]));
    return (exported) => exports.get(exported);
  }

  function alias(reader: ByteReader): void {
    const sort = reader.byte() === CORE_SORT ? reader.byte() : undefined;
    if (sort === undefined || reader.byte() !== CORE_EXPORT)
      throw new Error("An alias is not of a core export");
    const instance = instances[reader.unsigned()];
    aliases[sort]?.push(instance?.(nameFrom(reader)));
  }

  for (const { id, content } of readSections(component)) {
    const reader = new ByteReader(content);
    if (id === SECTION.module) modules.push(content);
    if (id === SECTION.alias) reader.each(() => alias(reader));
    if (id === SECTION.instance)
      reader.each(() => instances.push(reader.byte() === INSTANTIATE ? instantiate(reader) : bundle(reader)));
  }
  return parts;
}
