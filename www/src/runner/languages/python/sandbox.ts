import type { Stop } from "#tools";
import { FUEL } from "../../meter.ts";
import type { Printout } from "../../printout.ts";
import { Stopped, isHostOverflow } from "../../stopped.ts";
import driverSource from "./driver.py?raw";
import { Interpreter, Raised, type Pointer } from "./interpreter.ts";
import { PYTHON_LIMITS } from "./limits.ts";
import type { Runtime } from "./runtime.ts";
import standInsSource from "./stand_ins.py?raw";
import { Denied } from "./system.ts";

/** The driver's `PRINTED` starts with the count of the bytes that follow. */
const COUNT_BYTES = 4;
const MEMORY: Stop = { cause: "memory", limit: PYTHON_LIMITS.heapMebibytes };
const STACK: Stop = { cause: "stack", limit: PYTHON_LIMITS.callDepth };
const STEPS: Stop = { cause: "steps", limit: PYTHON_LIMITS.steps };

let current: Sandbox | undefined;

/** An interpreter with the driver in it, which stops at its limits and says where. */
export class Sandbox {
  readonly python: Interpreter;
  readonly driver: Pointer;
  /** Since the last `restore`. */
  steps = 0;
  printout?: Printout;

  private readonly fuel: { value: number };
  private readonly explainers: Record<"explain" | "whereabouts", Pointer>;
  private readonly printed: number;
  private readonly printedBytes: number;
  private readonly blank: Uint8Array;
  private saved: Uint8Array;
  /** Kept from one submission to the next, so that a class does not fill the host's heap with copies. */
  private shelf = new Uint8Array();

  /** A thread's gradings take turns in one interpreter. */
  static ofThisThread(runtime: Runtime): Sandbox {
    if (!current || current.python.hasGrown) current = new Sandbox(runtime);
    return current;
  }

  private constructor(runtime: Runtime) {
    const python = (this.python = new Interpreter(runtime));
    this.fuel = python.c[FUEL];
    python.define("stand_ins", standInsSource);
    const driver = (this.driver = python.define("driver", driverSource));
    this.explainers = {
      explain: python.attribute(driver, "explain"),
      whereabouts: python.attribute(driver, "whereabouts"),
    };
    this.printed = python.c.PyByteArray_AsString(python.attribute(driver, "PRINTED"));
    this.printedBytes = Number(python.take(python.attribute(driver, "ROOM")));
    this.blank = this.saved = python.state().slice();
  }

  /** Puts the interpreter back as it was made. */
  clear(): void {
    this.saved = this.blank;
    this.restore();
  }

  save(): void {
    const state = this.python.state();
    if (this.shelf.length < state.length) this.shelf = new Uint8Array(state.length + 2 ** 20);
    this.shelf.set(state);
    this.saved = this.shelf.subarray(0, state.length);
  }

  /** Undoes all that has happened since `save`, to built-in objects too. */
  restore(): void {
    this.python.restore(this.saved);
    this.steps = 0;
  }

  /** Does some work in the interpreter. Whatever goes wrong there comes out as `Stopped`. */
  attempt<Result>(work: () => Result): Result {
    this.fuel.value = PYTHON_LIMITS.steps;
    let result: Result;
    try {
      result = work();
    } catch (error) {
      this.settle();
      throw new Stopped(this.diagnose(error));
    }
    this.settle();
    if (this.python.hasGrown) throw new Stopped(MEMORY);
    return result;
  }

  /** Counts a call's steps, and passes on what it printed. It runs no Wasm, which may have stopped anywhere. */
  private settle(): void {
    const { python, printed } = this;
    this.steps += PYTHON_LIMITS.steps - Math.max(0, this.fuel.value);
    const bytes = Math.min(python.wordAt(printed), this.printedBytes);
    if (bytes === 0) return;
    python.setWord(printed, 0);
    if (this.printout?.isListening) this.printout.addText(python.textAt(printed + COUNT_BYTES, bytes));
  }

  private diagnose(error: unknown): Stop {
    const isOutOfSteps = this.fuel.value < 0;
    const told = error instanceof Raised ? this.ask("explain", error.exception) : this.ask("whereabouts");
    const place = { line: told.line, trace: told.trace };
    if (isOutOfSteps) return { ...STEPS, ...place };
    if (this.python.hasGrown || told.cause === "memory") return { ...MEMORY, ...place };
    if (isHostOverflow(error) || told.cause === "stack") return { ...STACK, line: place.line };
    if (error instanceof Denied) return { cause: "no-system", detail: error.message, ...place };
    return { cause: "crash", ...told };
  }

  /** The answer is empty if the submission has left the interpreter in no state to give one. */
  private ask(question: "explain" | "whereabouts", ...args: Pointer[]): Partial<Stop> {
    const { python } = this;
    try {
      this.fuel.value = PYTHON_LIMITS.steps;
      // A call to the system lets go of the interpreter while it waits.
      python.c.PyGILState_Ensure();
      python.c.PyErr_GetRaisedException();
      return JSON.parse(String(python.take(python.call(this.explainers[question], args)))) as Partial<Stop>;
    } catch {
      return {};
    }
  }
}
