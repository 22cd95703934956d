import { ByteReader, joinBytes, leb128 } from "./wasm-bytes.ts";

export const SECTION = { custom: 0, import: 2, memory: 5, global: 6, export: 7, code: 10 };
export const HEADER_BYTES = 8;

export interface Section {
  id: number;
  content: Uint8Array;
}

/** Of a module or of a component, which are framed alike. */
export function readSections(wasm: Uint8Array): Section[] {
  const reader = new ByteReader(wasm, HEADER_BYTES);
  const sections = [];
  while (!reader.isDone) sections.push({ id: reader.byte(), content: reader.sized() });
  return sections;
}

/** A module with the header of `wasm`, and these sections. */
export function withSections(wasm: Uint8Array, sections: Section[]): Uint8Array<ArrayBuffer> {
  const framed = sections.flatMap(({ id, content }) => [[id, ...leb128(content.length)], content]);
  return joinBytes([wasm.subarray(0, HEADER_BYTES), ...framed]);
}
