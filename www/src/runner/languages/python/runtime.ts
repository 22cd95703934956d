// CPython, as the Wasm modules that componentize-py links together. They travel as one gzipped file.

import { ByteReader, joinBytes, leb128 } from "../../wasm-bytes.ts";

/** For each import, by its module and then its name: which earlier part exports it, and as what. */
export type Links = Record<string, Record<string, [part: number, name: string]>>;

/** An import with no link is a call to the system. */
export interface Part<Module> {
  module: Module;
  links: Links;
}

export type Runtime = Part<WebAssembly.Module>[];

type SystemCall = (...args: number[]) => unknown;

/** The file before it is gzipped. */
export function pack(parts: Part<Uint8Array>[]): Uint8Array<ArrayBuffer> {
  const pieces = parts.flatMap(({ module, links }) => [
    new TextEncoder().encode(JSON.stringify(links)),
    module,
  ]);
  return joinBytes(pieces.flatMap((piece) => [leb128(piece.length), piece]));
}

export function compileRuntime(packed: Uint8Array): Promise<Runtime> {
  const reader = new ByteReader(packed);
  const parts = [];
  while (!reader.isDone) {
    const links = JSON.parse(new TextDecoder().decode(reader.sized())) as Links;
    const compiling = WebAssembly.compile(reader.sized() as Uint8Array<ArrayBuffer>);
    parts.push(compiling.then((module) => ({ module, links })));
  }
  return Promise.all(parts);
}

/** Starts one part, and gives its exports. `system` makes the function that stands for a call to the system. */
export function startPart(
  { module, links }: Part<WebAssembly.Module>,
  earlier: WebAssembly.Exports[],
  system: (name: string) => SystemCall,
): WebAssembly.Exports {
  const imports: Record<string, Record<string, unknown>> = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    const link = links[from]?.[name];
    (imports[from] ??= {})[name] = link
      ? earlier[link[0]]?.[link[1]]
      : system(`${from.replace(/@.*/, "")}.${name}`);
  }
  return new WebAssembly.Instance(module, imports as WebAssembly.Imports).exports;
}
