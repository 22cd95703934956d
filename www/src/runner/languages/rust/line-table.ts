import { originalOffsets } from "../../meter.ts";
import { ByteReader } from "../../wasm-bytes.ts";

/** The opcodes of a DWARF 4 line program that move the address, the file or the line. */
const OP = {
  extended: 0,
  copy: 1,
  advancePc: 2,
  advanceLine: 3,
  setFile: 4,
  constAddPc: 8,
  fixedAdvancePc: 9,
};
const EXTENDED = { endSequence: 1, setAddress: 2 };

/** The code from `start` up to `end` was written on `line`. */
interface Span {
  start: number;
  end: number;
  line: number;
}

/** Finds the learner's lines in the stack trace of a trap. */
export class LineTable {
  private readonly spans: Span[] = [];
  private readonly originalOffset: (offset: number) => number;

  constructor(
    module: WebAssembly.Module,
    private readonly learnersFile: string,
  ) {
    this.originalOffset = originalOffsets(module);
    const [section = new ArrayBuffer(0)] = WebAssembly.Module.customSections(module, ".debug_line");
    const units = new ByteReader(new Uint8Array(section));
    try {
      while (!units.isDone) this.readUnit(new ByteReader(units.take(units.fixed(4))));
    } catch (error) {
      // A submission can write to the section. It loses only its line numbers.
      if (!(error instanceof RangeError)) throw error;
    }
  }

  /** The innermost call comes first. */
  linesIn(stack: string): number[] {
    return [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].flatMap(([, offset]) => {
      const address = this.originalOffset(Number(offset));
      return this.spans.find(({ start, end }) => start <= address && address < end)?.line ?? [];
    });
  }

  private readUnit(unit: ByteReader): void {
    if (unit.fixed(2) !== 4) return;
    // Past the sizes of an instruction, and whether a row starts as a statement.
    const header = new ByteReader(unit.take(unit.fixed(4)), 3);
    const lineBase = (header.byte() << 24) >> 24;
    const lineRange = header.byte();
    const firstSpecial = header.byte();
    const operandCounts = header.take(Math.max(0, firstSpecial - 1));
    const learnersFile = readFiles(header).indexOf(this.learnersFile) + 1;
    if (!learnersFile) return;

    let [address, file, line] = [0, 1, 1];
    let span: Span | undefined;
    // Code with no line, or inlined from `std`, stays in the span of the learner's line before it.
    const addRow = () => {
      if (span) span.end = address;
      if (file === learnersFile && line > 0) this.spans.push((span = { start: address, end: address, line }));
    };
    while (!unit.isDone) {
      const opcode = unit.byte();
      if (opcode >= firstSpecial) {
        address += Math.floor((opcode - firstSpecial) / lineRange);
        line += lineBase + ((opcode - firstSpecial) % lineRange);
        addRow();
      } else if (opcode === OP.extended) {
        const operands = new ByteReader(unit.sized());
        const extended = operands.byte();
        if (extended === EXTENDED.setAddress) address = operands.fixed(4);
        if (extended === EXTENDED.endSequence) {
          if (span) span.end = address;
          [address, file, line, span] = [0, 1, 1, undefined];
        }
      } else if (opcode === OP.copy) addRow();
      else if (opcode === OP.advancePc) address += unit.unsigned();
      else if (opcode === OP.advanceLine) line += unit.signed();
      else if (opcode === OP.setFile) file = unit.unsigned();
      else if (opcode === OP.constAddPc) address += Math.floor((255 - firstSpecial) / lineRange);
      else if (opcode === OP.fixedAdvancePc) address += unit.fixed(2);
      else for (let left = operandCounts[opcode - 1] ?? 0; left > 0; left--) unit.unsigned();
    }
  }
}

function readFiles(header: ByteReader): string[] {
  const readName = () => {
    const start = header.at;
    while (header.byte());
    return Buffer.from(header.bytes.subarray(start, header.at - 1)).toString();
  };
  // The folders come first.
  while (readName());
  const files = [];
  for (let name; (name = readName());) {
    files.push(name);
    // Its folder, time and size.
    for (let left = 3; left > 0; left--) header.unsigned();
  }
  return files;
}
