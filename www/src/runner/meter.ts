// A clock would fail right code on a busy machine. Steps are the same on every one, so a module is made to count its own.

import { ByteReader, joinBytes, leb128 } from "./wasm-bytes.ts";
import { skipInstruction, skipType } from "./wasm-opcodes.ts";
import { HEADER_BYTES, SECTION, readSections, type Section } from "./wasm-sections.ts";

/** The exported `i32` global that holds the steps left. No compiler lets its source take a name with a NUL. */
export const FUEL = "\0fuel";

/** The custom section that says where the meter put its own code. */
const SHIFTS = "meter.shifts";
/** Copying or filling 2⁶ bytes takes about as long as a step. */
const LOG2_BYTES_A_STEP = 6;

/** The order that sections must have, which is not that of their ids. */
const SECTION_ORDER = [1, 2, 3, 4, 5, 13, 6, 7, 8, 9, 12, 10, 11, 0];
const KIND = { function: 0, table: 1, memory: 2, global: 3, tag: 4 };
const TYPE = { i32: 0x7f, none: 0x40, mutable: 1 };
const OP = {
  unreachable: 0x00,
  if: 0x04,
  end: 0x0b,
  globalGet: 0x23,
  globalSet: 0x24,
  i32Const: 0x41,
  i32LtS: 0x48,
  i32Sub: 0x6b,
  i32ShrU: 0x76,
};

/** From this offset in the metered code section on, the code is that from `original` on, of which `length` bytes follow. */
type Shift = [metered: number, original: number, length: number];

/**
 * Rewrites a module to take a step of `FUEL` on entering a function, on each turn of a loop, and for each 64 bytes
 * that one instruction copies or fills. When that leaves it below zero, the module traps. No index moves.
 * Its memories must be 32-bit. Throws a `RangeError` on what it cannot read.
 */
export function meter(wasm: Uint8Array, startingFuel: number): Uint8Array<ArrayBuffer> {
  const sections = readSections(wasm);
  const globals = vectorSection(sections, SECTION.global);
  const exports = vectorSection(sections, SECTION.export);
  const code = vectorSection(sections, SECTION.code);

  const fuel = countImportedGlobals(sections) + new ByteReader(globals.content).unsigned();
  const scratch = fuel + 1;
  for (const value of [startingFuel, 0])
    append(globals, [TYPE.i32, TYPE.mutable, OP.i32Const, ...leb128(value), OP.end]);
  append(exports, [...encodeName(FUEL), KIND.global, ...leb128(fuel)]);
  const { content, shifts } = meterCode(code.content, charges(leb128(fuel), leb128(scratch)));
  code.content = content;

  const parts: ArrayLike<number>[] = [wasm.subarray(0, HEADER_BYTES)];
  let codeStart = 0;
  for (const section of sections) {
    parts.push([section.id, ...leb128(section.content.length)]);
    if (section === code) codeStart = parts.reduce((length, part) => length + part.length, 0);
    parts.push(section.content);
  }
  const table = joinBytes([encodeName(SHIFTS), [codeStart, ...shifts.flat()].flatMap(leb128)]);
  return joinBytes([...parts, [SECTION.custom, ...leb128(table.length)], table]);
}

/**
 * For a metered module, turns an offset in a stack trace into one in the original code section, as DWARF has them.
 * An offset in the meter's own code gives the instruction that follows it.
 */
export function originalOffsets(module: WebAssembly.Module): (offset: number) => number {
  const section = WebAssembly.Module.customSections(module, SHIFTS).at(-1) ?? new ArrayBuffer(1);
  const table = new ByteReader(new Uint8Array(section));
  const codeStart = table.unsigned();
  const shifts: Shift[] = [];
  while (!table.isDone) shifts.push([codeStart + table.unsigned(), table.unsigned(), table.unsigned()]);
  return (offset) => {
    const [metered, original, length] = shifts.findLast(([start]) => start <= offset) ?? [0, 0, 0];
    return original + Math.min(offset - metered, length);
  };
}

function charges(fuel: number[], scratch: number[]) {
  const pay = (amount: number[]) => [
    ...[OP.globalGet, ...fuel, ...amount, OP.i32Sub, OP.globalSet, ...fuel],
    ...[OP.globalGet, ...fuel, OP.i32Const, 0, OP.i32LtS, OP.if, TYPE.none, OP.unreachable, OP.end],
  ];
  const length = [OP.globalGet, ...scratch];
  return {
    step: pay([OP.i32Const, 1]),
    bulk: [
      OP.globalSet,
      ...scratch,
      ...pay([...length, OP.i32Const, LOG2_BYTES_A_STEP, OP.i32ShrU]),
      ...length,
    ],
  };
}

function meterCode(original: Uint8Array, { step, bulk }: ReturnType<typeof charges>) {
  const parts: ArrayLike<number>[] = [];
  const shifts: Shift[] = [];
  let written = 0;
  const write = (part: ArrayLike<number>) => {
    parts.push(part);
    written += part.length;
  };
  const copy = (from: number, to: number) => {
    shifts.push([written, from, to - from]);
    write(original.subarray(from, to));
  };

  const code = new ByteReader(original);
  write(leb128(new ByteReader(original).unsigned()));
  code.each(() => {
    const size = code.unsigned();
    const end = code.at + size;
    let from = code.at;
    code.each(() => {
      code.unsigned();
      skipType(code);
    });
    const insertions = [{ at: code.at, charge: step }];
    while (code.at < end) {
      const start = code.at;
      const kind = skipInstruction(code);
      if (kind === "loop") insertions.push({ at: code.at, charge: step });
      if (kind === "bulk") insertions.push({ at: start, charge: bulk });
    }
    if (code.at > end) throw new RangeError("A Wasm function ends inside an instruction");

    write(leb128(insertions.reduce((length, { charge }) => length + charge.length, size)));
    for (const { at, charge } of insertions) {
      copy(from, at);
      write(charge);
      from = at;
    }
    copy(from, end);
  });
  return { content: joinBytes(parts), shifts };
}

/** The section with this id, which is added, empty, if there is none. */
function vectorSection(sections: Section[], id: number): Section {
  const found = sections.find((section) => section.id === id);
  if (found) return found;
  const earlier = SECTION_ORDER.slice(0, SECTION_ORDER.indexOf(id));
  const added = { id, content: Uint8Array.of(0) };
  sections.splice(sections.findLastIndex((section) => earlier.includes(section.id)) + 1, 0, added);
  return added;
}

function append(section: Section, item: number[]): void {
  const reader = new ByteReader(section.content);
  const count = reader.unsigned();
  section.content = joinBytes([leb128(count + 1), section.content.subarray(reader.at), item]);
}

function countImportedGlobals(sections: Section[]): number {
  const section = sections.find(({ id }) => id === SECTION.import);
  if (!section) return 0;
  const imports = new ByteReader(section.content);
  let count = 0;
  imports.each(() => {
    imports.sized();
    imports.sized();
    const kind = imports.byte();
    if (kind === KIND.global) count++;
    if (kind === KIND.global || kind === KIND.table) skipType(imports);
    if (kind === KIND.tag) imports.byte();
    const hasMaximum = (kind === KIND.table || kind === KIND.memory) && imports.byte() & 1;
    // A type's index, a global's mutability, or a minimum size.
    imports.unsigned();
    if (hasMaximum) imports.unsigned();
  });
  return count;
}

function encodeName(name: string): number[] {
  const bytes = new TextEncoder().encode(name);
  return [...leb128(bytes.length), ...bytes];
}
