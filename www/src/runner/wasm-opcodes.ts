import type { ByteReader } from "./wasm-bytes.ts";

/** What the meter has to know of an instruction. One that is `bulk` works on as many bytes as its last operand says. */
type Kind = "loop" | "bulk" | "other";

const LOOP = 0x03;
/** `block`, `loop`, `if` and `try`. */
const BLOCKS = new Set([0x02, LOOP, 0x04, 0x06]);
const NO_IMMEDIATE = new Set([0x00, 0x01, 0x05, 0x0a, 0x0b, 0x0f, 0x19, 0x1a, 0x1b, 0xd1, 0xd3, 0xd4]);
/** Throws, branches, calls, variables, tables, the memory's size, integers and references. */
const ONE_NUMBER = new Set([
  0x07, 0x08, 0x09, 0x0c, 0x0d, 0x10, 0x12, 0x14, 0x15, 0x18, 0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x3f,
  0x40, 0x41, 0x42, 0xd0, 0xd2, 0xd5, 0xd6,
]);

const isIn = (code: number, first: number, last: number) => code >= first && code <= last;

/** Moves past one instruction. It knows all of Wasm 3.0 but garbage collection, and threads and wide arithmetic too. */
export function skipInstruction(code: ByteReader): Kind {
  const opcode = code.byte();
  if (ONE_NUMBER.has(opcode)) code.unsigned();
  else if (NO_IMMEDIATE.has(opcode) || isIn(opcode, 0x45, 0xc4)) return "other";
  else if (isIn(opcode, 0x28, 0x3e)) skipAddress(code);
  else if (BLOCKS.has(opcode)) skipType(code);
  else if (opcode === 0xfc) return skipMiscellaneous(code);
  else skipRare(opcode, code);
  return opcode === LOOP ? "loop" : "other";
}

/** A value's type, or a block's. */
export function skipType(code: ByteReader): void {
  const isReference = isIn(code.bytes[code.at] ?? 0, 0x63, 0x64);
  skipNumbers(code, isReference ? 2 : 1);
}

function skipRare(opcode: number, code: ByteReader): void {
  switch (opcode) {
    case 0x0e: // br_table
      skipNumbers(code, code.unsigned() + 1);
      break;
    case 0x11: // call_indirect
    case 0x13: // return_call_indirect
      skipNumbers(code, 2);
      break;
    case 0x1c: // select, with types
      for (let left = code.unsigned(); left > 0; left--) skipType(code);
      break;
    case 0x1f: // try_table, whose first two kinds of clause name a tag
      skipType(code);
      for (let left = code.unsigned(); left > 0; left--) skipNumbers(code, code.byte() < 2 ? 2 : 1);
      break;
    case 0x43: // f32.const
      code.take(4);
      break;
    case 0x44: // f64.const
      code.take(8);
      break;
    case 0xfd:
      skipSimd(code);
      break;
    case 0xfe: // Atomics, of which only the fence has no address
      if (code.unsigned() === 3) code.byte();
      else skipAddress(code);
      break;
    default:
      throw new RangeError(`Unknown Wasm opcode ${opcode}`);
  }
}

function skipMiscellaneous(code: ByteReader): Kind {
  const opcode = code.unsigned();
  if (opcode > 22) throw new RangeError(`Unknown Wasm opcode 252 ${opcode}`);
  // Initialising or copying a memory or a table names two things, and the other bulk instructions one.
  if ([8, 10, 12, 14].includes(opcode)) skipNumbers(code, 2);
  else if (isIn(opcode, 9, 17)) skipNumbers(code, 1);
  // memory.init, memory.copy and memory.fill
  return [8, 10, 11].includes(opcode) ? "bulk" : "other";
}

function skipSimd(code: ByteReader): void {
  const opcode = code.unsigned();
  if (opcode > 0x113) throw new RangeError(`Unknown Wasm opcode 253 ${opcode}`);
  const isLoadOrStore = opcode <= 11 || isIn(opcode, 84, 93);
  const namesLane = isIn(opcode, 21, 34) || isIn(opcode, 84, 91);
  const isConstantOrShuffle = isIn(opcode, 12, 13);
  if (isLoadOrStore) skipAddress(code);
  if (namesLane) code.byte();
  if (isConstantOrShuffle) code.take(16);
}

function skipAddress(code: ByteReader): void {
  const namesMemory = code.unsigned() & 0x40;
  skipNumbers(code, namesMemory ? 2 : 1);
}

function skipNumbers(code: ByteReader, count: number): void {
  for (let left = count; left > 0; left--) code.unsigned();
}
