import type { Stop } from "#tools";
import type { Runnable } from "../../hosted.ts";
import { FUEL } from "../../meter.ts";
import type { Printout } from "../../printout.ts";
import { Stopped } from "../../stopped.ts";
import { restoreNames } from "./aliases.ts";
import { RUST_LIMITS } from "./limits.ts";
import { LineTable } from "./line-table.ts";

/** The offsets of the fields of the adapter's `Ledger`. */
const LEDGER = { heldBytes: 0, printedBytes: 4, printed: 8 };
const PRINTED_CAPACITY = 512 * 1024;
/** Enough to get past the frames of `std` to the learner's. */
const STACK_FRAMES = 100;

/** A Rust submission, built to Wasm, as the tests call it. It is given no imports, so it can only return numbers. */
export class RustSubmission implements Runnable {
  readonly stepAllowance: number = RUST_LIMITS.stepAllowance;

  private exports: WebAssembly.Exports = {};
  private fuel: { value: number } = { value: 0 };
  private view = Buffer.alloc(0);
  private ledger?: number;
  private stepsUsed = 0;
  private lineTable?: LineTable;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly printout: Printout,
  ) {}

  reset(): void {
    this.exports = new WebAssembly.Instance(this.module).exports;
    this.fuel = this.exports[FUEL] as WebAssembly.Global;
    this.view = Buffer.alloc(0);
    this.ledger = undefined;
    this.ledger = this.call("start", []);
    this.stepsUsed = 0;
  }

  call(method: string, args: (number | string)[]): number {
    const usualFrames = Error.stackTraceLimit;
    Error.stackTraceLimit = STACK_FRAMES;
    this.fuel.value = RUST_LIMITS.steps;
    try {
      const answer = this.invoke(
        method,
        ...args.map((arg) => (typeof arg === "string" ? this.write(arg) : arg)),
      );
      this.settle();
      return answer;
    } catch (error) {
      this.settle();
      throw new Stopped(this.diagnose(error as Error));
    } finally {
      Error.stackTraceLimit = usualFrames;
    }
  }

  /** The steps taken since the last reset. */
  steps(): number {
    return this.stepsUsed;
  }

  /** What the submission holds on the heap now. */
  heldBytes(): number {
    return this.ledger === undefined ? 0 : this.memory().readUInt32LE(this.ledger + LEDGER.heldBytes);
  }

  private invoke(name: string, ...args: number[]): number {
    return Number((this.exports[`goodput_${name}`] as (...args: number[]) => unknown)(...args));
  }

  private memory(): Buffer {
    // A memory that grows leaves its old buffer empty.
    if (this.view.length === 0) this.view = Buffer.from((this.exports.memory as WebAssembly.Memory).buffer);
    return this.view;
  }

  /** Puts a text in the module's memory, and gives its length in bytes. */
  private write(text: string): number {
    const bytes = Buffer.byteLength(text);
    const address = this.invoke("text", bytes);
    return this.memory().write(text, address, bytes);
  }

  /** Counts a call's steps, and passes on what it printed. It runs no Wasm, which may have no stack left. */
  private settle(): void {
    this.stepsUsed += RUST_LIMITS.steps - Math.max(0, this.fuel.value);
    if (this.ledger === undefined) return;
    const memory = this.memory();
    const bytes = Math.min(memory.readUInt32LE(this.ledger + LEDGER.printedBytes), PRINTED_CAPACITY);
    if (bytes === 0) return;
    memory.writeUInt32LE(0, this.ledger + LEDGER.printedBytes);
    const start = memory.readUInt32LE(this.ledger + LEDGER.printed);
    const text = restoreNames(memory.toString("utf8", start, start + bytes));
    for (const line of text.replace(/\n$/, "").split("\n")) {
      if (!this.printout.isListening) break;
      this.printout.add(line);
    }
  }

  private diagnose(trap: Error): Stop {
    const lines = (this.lineTable ??= new LineTable(this.module)).linesIn(trap.stack ?? "");
    const [line] = lines;
    if (this.fuel.value < 0) return { cause: "steps", limit: RUST_LIMITS.steps, line };
    // The stack lies at the bottom of the memory, so it overflows out of bounds, unless Node's own does first.
    if (/call stack|memory access out of bounds/.test(trap.message)) {
      return { cause: "stack", limit: RUST_LIMITS.stackKibibytes, line: recurringLine(lines) };
    }
    try {
      this.fuel.value = RUST_LIMITS.steps;
      if (this.invoke("outOfMemory")) return { cause: "memory", limit: RUST_LIMITS.memoryMebibytes, line };
      const panicLine = this.invoke("panicLine");
      if (panicLine >= 0) return { cause: "panic", detail: this.panicMessage(), line: panicLine || line };
    } catch {
      // The submission has wrecked the adapter, and the trap is all that is known.
    }
    return { cause: "trap", detail: String(trap), line };
  }

  private panicMessage(): string {
    const bytes = Array.from({ length: RUST_LIMITS.lineLength }, (_, at) => this.invoke("panicByte", at));
    return restoreNames(Buffer.from(bytes.filter((byte) => byte >= 0)).toString());
  }
}

/** The first line of a recursion. Where in it Node's stack happens to run out must not change a report. */
function recurringLine(lines: number[]): number | undefined {
  const recurring = lines.filter((line) => lines.filter((other) => other === line).length > 2);
  return recurring.length ? Math.min(...recurring) : lines[0];
}
