import type { Stop } from "#tools";
import type { Hosts, Runnable } from "../../hosted.ts";
import { FUEL } from "../../meter.ts";
import type { Printout } from "../../printout.ts";
import { Stopped } from "../../stopped.ts";
import { restoreNames } from "./aliases.ts";
import { RUST_LIMITS } from "./limits.ts";
import { LineTable } from "./line-table.ts";

/** The offsets of the fields of the `Ledger` in `host.rs`. */
const LEDGER = { heldBytes: 0, printedBytes: 4, printed: 8, answerKind: 12, answerBytes: 16, answer: 20 };
const ANSWER_IS = { number: 1, text: 2, broken: 3 };
const MOST_NUMBERS = 5;
const PRINTED_CAPACITY = 512 * 1024;
/** Enough to get past the frames of `std` to the learner's. */
const STACK_FRAMES = 100;

export const hostRust: Hosts["rust"] =
  (_, { prepared, fileName }) =>
  (printout) =>
    new RustSubmission(prepared, fileName, printout);

/** A Rust submission, built to Wasm, as the tests call it. It is given no imports, so it can only answer. */
export class RustSubmission implements Runnable {
  readonly stepAllowance: number = RUST_LIMITS.stepAllowance;

  private exports: WebAssembly.Exports = {};
  private fuel: { value: number } = { value: 0 };
  private view = Buffer.alloc(0);
  private ledger?: number;
  private stackBase = 0;
  private stepsUsed = 0;
  private lineTable?: LineTable;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly fileName: string,
    private readonly printout: Printout,
  ) {}

  reset(): void {
    this.exports = new WebAssembly.Instance(this.module).exports;
    this.fuel = this.exports[FUEL] as WebAssembly.Global;
    this.view = Buffer.alloc(0);
    this.ledger = undefined;
    this.stackBase = this.stackPointer.value;
    this.ledger = Number(this.attempt(() => this.invoke("start")));
    this.stepsUsed = 0;
  }

  call(method: string, args: (number | string)[]): number | string {
    const text = args.find((argument) => typeof argument === "string") ?? "";
    const numbers = Array.from({ length: MOST_NUMBERS }, (_, at) =>
      typeof args[at] === "number" ? args[at] : 0,
    );
    return this.attempt(() => {
      this.write(method + text);
      return this.invoke("call", method.length, ...numbers);
    });
  }

  private attempt(work: () => number): number | string {
    const usualFrames = Error.stackTraceLimit;
    Error.stackTraceLimit = STACK_FRAMES;
    this.fuel.value = RUST_LIMITS.steps;
    let returned = 0;
    let trap: Error | undefined;
    try {
      returned = work();
    } catch (error) {
      trap = error as Error;
    } finally {
      Error.stackTraceLimit = usualFrames;
    }
    this.settle();
    const published = this.takePublished();
    if (trap && published === undefined) throw new Stopped(this.diagnose(trap));
    // The adapter abandoned the call, and its frames are still on the stack.
    if (trap) this.stackPointer.value = this.stackBase;
    return published ?? returned;
  }

  /** An answer that the adapter left in memory, since it is no number or could not be returned. */
  private takePublished(): number | string | undefined {
    if (this.ledger === undefined) return undefined;
    const memory = this.memory();
    const kind = memory.readUInt32LE(this.ledger + LEDGER.answerKind);
    if (kind === 0) return undefined;
    memory.writeUInt32LE(0, this.ledger + LEDGER.answerKind);
    const start = memory.readUInt32LE(this.ledger + LEDGER.answer);
    const text = memory.toString(
      "utf8",
      start,
      start + memory.readUInt32LE(this.ledger + LEDGER.answerBytes),
    );
    if (kind === ANSWER_IS.broken) throw new Stopped({ cause: "contract", kind: text, detail: "" });
    return kind === ANSWER_IS.number ? Number(text) : text;
  }

  private get stackPointer(): { value: number } {
    return this.exports["__stack_pointer"] as WebAssembly.Global;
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

  private write(text: string): void {
    const bytes = Buffer.byteLength(text);
    const address = this.invoke("text", bytes);
    this.memory().write(text, address, bytes);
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
    if (this.printout.isListening)
      this.printout.addText(restoreNames(memory.toString("utf8", start, start + bytes)));
  }

  private diagnose(trap: Error): Stop {
    const lines = (this.lineTable ??= new LineTable(this.module, this.fileName)).linesIn(trap.stack ?? "");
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
