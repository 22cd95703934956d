// Makes the run-time from the component: one that Node 20 can load, that counts its steps, and whose memory has a cap.

import { HEAP_MARGIN_BYTES, PYTHON_LIMITS } from "../../www/src/runner/languages/python/limits.ts";
import { pack, startPart, type Part } from "../../www/src/runner/languages/python/runtime.ts";
import { meter } from "../../www/src/runner/meter.ts";
import { ByteReader, joinBytes, leb128 } from "../../www/src/runner/wasm-bytes.ts";
import { SECTION, readSections, withSections } from "../../www/src/runner/wasm-sections.ts";
import { partsOf } from "./component.ts";

const PAGE_BYTES = 2 ** 16;
const HAS_MAXIMUM = 1;
const OP = { end: 0x0b, globalGet: 0x23, i32Const: 0x41, i32Add: 0x6a };

/** Node 20 cannot compile every part as it comes, but it can compile their imports. */
function importsOf(wasm: Uint8Array): WebAssembly.ModuleImportDescriptor[] {
  const opening = readSections(wasm).filter(({ id }) => id !== SECTION.custom && id <= SECTION.import);
  return WebAssembly.Module.imports(new WebAssembly.Module(withSections(wasm, opening)));
}

/** The file that `compileRuntime` reads. */
export function seal(component: Uint8Array): Uint8Array {
  const started: WebAssembly.Exports[] = [];
  const namesIn = (wasm: Uint8Array) =>
    importsOf(wasm).map(({ module, name }): [string, string] => [module, name]);
  const parts = partsOf(component, namesIn).map((part) => {
    const wasm = rewrite(part, started);
    const module = new WebAssembly.Module(wasm);
    const exports = startPart({ module, links: part.links }, started, () => () => undefined);
    started.push(exports);
    // The C library is left unmetered: none of its loops runs longer than the memory is.
    return { module: "Py_Initialize" in exports ? metered(wasm) : wasm, links: part.links };
  });
  return pack(parts);
}

function rewrite(
  { module, links }: Part<Uint8Array>,
  started: WebAssembly.Exports[],
): Uint8Array<ArrayBuffer> {
  const globals = importsOf(module).filter(({ kind }) => kind === "global");
  const values = globals.map(({ module: from, name }) => {
    const [part = -1, exported = ""] = links[from]?.[name] ?? [];
    return (started[part]?.[exported] as WebAssembly.Global).value as number;
  });
  const sections = readSections(module).filter(({ id }) => id !== SECTION.custom);
  for (const section of sections) {
    if (section.id === SECTION.memory) section.content = capped(section.content);
    if (section.id === SECTION.global && values.length > 0) section.content = folded(section.content, values);
  }
  return withSections(module, sections);
}

/** Without the meter's table of offsets, which only a stack trace would need. */
function metered(wasm: Uint8Array): Uint8Array {
  const sections = readSections(meter(wasm, PYTHON_LIMITS.steps));
  return withSections(
    wasm,
    sections.filter(({ id }) => id !== SECTION.custom),
  );
}

function capped(memories: Uint8Array): Uint8Array {
  const pages = new ByteReader(memories, 2).unsigned();
  const most = pages + (PYTHON_LIMITS.heapMebibytes * 2 ** 20 + HEAP_MARGIN_BYTES) / PAGE_BYTES;
  return Uint8Array.of(1, HAS_MAXIMUM, ...leb128(pages), ...leb128(most));
}

/** A library's globals start as an imported one plus a constant. Node 20 allows no sum there, so it is done now. */
function folded(globals: Uint8Array, imported: number[]): Uint8Array {
  const reader = new ByteReader(globals);
  const written: ArrayLike<number>[] = [];
  reader.each(() => {
    const type = reader.take(2);
    let sum = 0;
    for (let opcode = reader.byte(); opcode !== OP.end; opcode = reader.byte()) {
      if (opcode === OP.globalGet) sum += imported[reader.unsigned()] ?? NaN;
      else if (opcode === OP.i32Const) sum += reader.signed();
      else if (opcode !== OP.i32Add) throw new Error(`A global starts with the opcode ${opcode}`);
    }
    written.push([...type, OP.i32Const, ...leb128(sum), OP.end]);
  });
  return joinBytes([leb128(written.length), ...written]);
}
