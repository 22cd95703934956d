import "./dispose-symbol.ts";
import { JSException, JSValueHandle, QuickJS } from "quickjs-wasi";
import encoding from "quickjs-wasi/encoding.so?url&inline";
import structuredCloning from "quickjs-wasi/structured-clone.so?url&inline";
import type { Stop } from "#tools";
import { STACK, explain, submissionLine } from "./explain.ts";
import { LIMITS, PINNED_SECONDS } from "../../limits.ts";
import { Stopped, isHostOverflow } from "../../stopped.ts";

/** How often QuickJS calls its interrupt handler. */
const STEPS_PER_INTERRUPT = 10_000;
/** Stack beyond the limit. A submission can catch an overflow, but cannot wipe the marks it left here. */
const STACK_MARGIN_BYTES = 32 * 1024;
/** After each call, every so many words of that margin are looked at. A prime, so that no size of frame dodges them. */
const MARGIN_STRIDE = 199;
/** What `Date.now()` always reads, which also seeds `Math.random()`. */
const PINNED_NANOSECONDS = BigInt(PINNED_SECONDS) * 1_000_000_000n;
const HEAP_BYTES = LIMITS.heapMebibytes * 2 ** 20;
/** QuickJS refuses to go this far past the heap. By then the memory has grown, which no submission can hide. */
const HEAP_MARGIN_BYTES = 4 * 2 ** 20;
/** The allocator's record of a free block stands just before it. */
const BLOCK_HEADER_BYTES = 64;
const MOST_ARGUMENTS = 6;

let current: Sandbox | undefined;
let extensions: Promise<{ name: string; wasm: WebAssembly.Module }[]> | undefined;

/** `structuredClone`, `TextEncoder` and `TextDecoder`, which every JavaScript host has and the language does not. */
function compileExtensions() {
  const dataUrls = { "structured-clone": structuredCloning, encoding };
  return Promise.all(
    Object.entries(dataUrls).map(async ([name, url]) => {
      const bytes = Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
      return { name, wasm: await WebAssembly.compile(bytes) };
    }),
  );
}

/** A QuickJS VM that can reach nothing outside itself, stops at its limits, and can be put back as it was. */
export class Sandbox {
  private readonly exports: ReturnType<QuickJS["_getExports"]>;
  /** The stack grows down from here, and everything else lies above. */
  private readonly stackBase: number;
  private readonly memoryBytes: number;
  private readonly blank: Uint8Array;
  private saved: Uint8Array;
  /** A memory that grows lets go of its old buffer, and leaves this view empty. */
  private stackMargin = new Int32Array();
  private readonly argumentsAddress: number;
  private argumentValues = new Uint32Array();
  private lastArguments: (string | number)[] = [];

  /** The one way out of the VM. It takes a line of output, and says whether more are wanted. */
  readonly write: JSValueHandle;
  onWrite: (line: string) => boolean = () => false;

  /** A thread's gradings take turns in one VM, since its heap takes as long to make as a small grading. */
  static async ofThisThread(wasm: WebAssembly.Module): Promise<Sandbox> {
    if (!current || current.hasGrown) current = await Sandbox.create(wasm);
    return current;
  }

  private static async create(wasm: WebAssembly.Module): Promise<Sandbox> {
    const meter: Meter = { steps: 0, limit: Infinity };
    const vm = await QuickJS.create({
      wasm,
      extensions: await (extensions ??= compileExtensions()),
      memoryLimit: HEAP_BYTES + HEAP_MARGIN_BYTES,
      maxStackSize: LIMITS.stackKibibytes * 1024 + STACK_MARGIN_BYTES,
      timezoneOffset: 0,
      interruptHandler: () => (meter.steps += STEPS_PER_INTERRUPT) > meter.limit,
      wasi: (memory) => ({
        clock_time_get(_clock: number, _precision: bigint, result: number) {
          new DataView(memory.buffer).setBigUint64(result, PINNED_NANOSECONDS, true);
          return 0;
        },
      }),
    });
    return new Sandbox(vm, meter);
  }

  private constructor(
    readonly vm: QuickJS,
    private readonly meter: Meter,
  ) {
    this.exports = vm._getExports();
    this.stackBase = this.exports.__stack_pointer.value as number;
    this.argumentsAddress = this.exports.wasm_malloc(MOST_ARGUMENTS * 4);
    this.write = vm.newFunction("write", (line) =>
      this.onWrite(line.isString ? line.toString() : "") ? vm.true : vm.false,
    );
    // The library makes these handles at their first use.
    for (const constant of ["undefined", "true", "false"] as const) Reflect.get(vm, constant);
    // The whole heap is claimed now. So the memory need never grow, which a state that is put back would not know of.
    this.blank = this.saved = this.snapshot(HEAP_BYTES);
    this.memoryBytes = this.exports.memory.buffer.byteLength;
  }

  private get hasGrown(): boolean {
    return this.exports.memory.buffer.byteLength > this.memoryBytes;
  }

  /** Since the last `restore`. */
  get steps(): number {
    return this.meter.steps;
  }

  /** Puts the VM back as it was made. */
  clear(): void {
    this.saved = this.blank;
    this.restore();
  }

  /** Keeps the VM as it is now. Handles that were made before this stay valid after `restore`, and no others. */
  save(): void {
    this.saved = this.snapshot(HEAP_BYTES / 2);
  }

  /** The memory in use ends where a block starts that is too large for any gap. */
  private snapshot(blockBytes: number): Uint8Array {
    const block = this.exports.wasm_malloc(blockBytes);
    this.exports.wasm_free(block);
    return new Uint8Array(this.exports.memory.buffer).slice(this.stackBase, block + BLOCK_HEADER_BYTES);
  }

  /** Undoes all that has happened since `save`, to built-in objects too. It is far quicker than a new VM. */
  restore(): void {
    const { buffer } = this.exports.memory;
    new Uint8Array(buffer).set(this.saved, this.stackBase);
    this.exports.__stack_pointer.value = this.stackBase;
    const marginStart = this.stackBase - LIMITS.stackKibibytes * 1024 - STACK_MARGIN_BYTES;
    this.stackMargin = new Int32Array(buffer, marginStart, STACK_MARGIN_BYTES / 4).fill(0);
    this.argumentValues = new Uint32Array(buffer, this.argumentsAddress, MOST_ARGUMENTS).fill(0);
    this.lastArguments = [];
    this.meter.steps = 0;
  }

  /** Does some work in the VM. Whatever goes wrong there comes out as `Stopped`. */
  attempt<Result>(work: () => Result): Result {
    this.meter.limit = this.meter.steps + LIMITS.steps;
    let result: Result;
    try {
      result = work();
    } catch (error) {
      const isThrown = error instanceof JSException;
      if (!isThrown && isHostOverflow(error)) throw new Stopped({ ...STACK, line: this.abandonedLine() });
      const explained = explain(isThrown ? error : undefined);
      const limit = this.passedLimit();
      throw new Stopped(limit ? { ...limit, line: explained.line } : explained);
    }
    const limit = this.passedLimit();
    if (limit) throw new Stopped(limit);
    return result;
  }

  /**
   * Calls a function in the VM that gives a number or a string, and runs the promises that it has let go on. A grading
   * does this tens of thousands of times, so it goes round the library's handles.
   */
  call(target: JSValueHandle, args: (string | number)[]): number | string {
    const { vm, exports } = this;
    return this.attempt(() => {
      for (let position = 0; position < args.length; position++)
        this.setArgument(position, args[position] ?? 0);
      const value = exports.qjs_call(target.ptr, vm.undefined.ptr, args.length, this.argumentsAddress);
      let result: number | string = NaN;
      if (exports.qjs_is_number(value)) result = exports.qjs_get_float64(value);
      else if (exports.qjs_is_string(value)) result = new JSValueHandle(vm, value).toString();
      else if (exports.qjs_is_exception(value)) throw new JSException(vm.getException());
      exports.qjs_free_value(value);
      vm.executePendingJobs();
      return result;
    });
  }

  /** An error in the host leaves the VM's frames as they were, so a new error's stack says where it had got to. */
  private abandonedLine(): number | undefined {
    try {
      return submissionLine(this.vm.evalCode("new Error().stack").toString());
    } catch (error) {
      return error instanceof JSException ? submissionLine(error.stack) : undefined;
    }
  }

  /** Most calls repeat most of the last call's arguments, and those are left in place. */
  private setArgument(position: number, argument: string | number): void {
    if (this.lastArguments[position] === argument) return;
    const { exports } = this;
    const last = this.argumentValues[position];
    if (last) exports.qjs_free_value(last);
    this.argumentValues[position] =
      typeof argument === "string" ? this.vm.newString(argument).ptr : exports.qjs_new_number(argument);
    this.lastArguments[position] = argument;
  }

  /** Even one that the submission caught and carried on from. */
  private passedLimit(): Stop | undefined {
    const margin = this.stackMargin;
    if (margin.length === 0) return { cause: "memory", limit: LIMITS.heapMebibytes };
    for (let index = 0; index < margin.length; index += MARGIN_STRIDE) if (margin[index]) return STACK;
    return this.meter.steps > this.meter.limit ? { cause: "steps", limit: LIMITS.steps } : undefined;
  }
}

interface Meter {
  steps: number;
  /** Of the call that is under way. */
  limit: number;
}
