import { JSException, type JSValueHandle, QuickJS } from "quickjs-wasi";
import type { Cause, Stop } from "#tools";
import { LIMITS } from "./limits.ts";
import { Stopped } from "./stopped.ts";

export const SUBMISSION_FILE = "submission.ts";

/** How often QuickJS calls its interrupt handler. */
const STEPS_PER_INTERRUPT = 10_000;
/** Stack beyond the limit. A submission can catch an overflow, but cannot wipe the marks it left here. */
const STACK_MARGIN_BYTES = 32 * 1024;
/** What `Date.now()` always reads, which also seeds `Math.random()`. */
const PINNED_NANOSECONDS = 1_780_000_000_000_000_000n;
const HEAP_BYTES = LIMITS.heapMebibytes * 2 ** 20;
const DETAIL_LENGTH = 300;

/** A fresh QuickJS VM that can reach nothing outside itself, and stops at its limits. */
export class Sandbox {
  private readonly stackLimitAddress: number;
  private readonly lastArguments: { argument: string | number; handle: JSValueHandle }[] = [];

  static async create(wasm: WebAssembly.Module): Promise<Sandbox> {
    const meter: Meter = { steps: 0, outOfMemory: false };
    const vm: QuickJS = await QuickJS.create({
      wasm,
      memoryLimit: HEAP_BYTES,
      maxStackSize: LIMITS.stackKibibytes * 1024 + STACK_MARGIN_BYTES,
      timezoneOffset: 0,
      interruptHandler: () => (meter.steps += STEPS_PER_INTERRUPT) > LIMITS.steps,
      // Running out of memory cannot be caught, but a promise turns it into a rejection.
      onUnhandledRejection: () => {
        meter.outOfMemory ||= vm._getMemory().buffer.byteLength > HEAP_BYTES;
      },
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
    this.stackLimitAddress =
      (vm._getExports().__stack_pointer.value as number) - LIMITS.stackKibibytes * 1024;
  }

  /** Does some work in the VM. Whatever goes wrong there comes out as `Stopped`. */
  attempt<Result>(work: () => Result): Result {
    let result: Result;
    try {
      result = work();
    } catch (error) {
      throw new Stopped(this.diagnose(error));
    }
    const spent = this.spentLimit();
    if (spent) throw new Stopped(spent);
    return result;
  }

  /** Calls a function in the VM, reads its result, and runs the promises that it has let go on. */
  call<Result>(
    target: JSValueHandle,
    args: (string | number)[],
    read: (value: JSValueHandle) => Result,
  ): Result {
    const { vm } = this;
    return this.attempt(() => {
      const handles = args.map((arg, position) => this.handleOf(arg, position));
      const result = vm.callFunction(target, vm.undefined, ...handles).consume(read);
      vm.executePendingJobs();
      return result;
    });
  }

  /** Most calls repeat most of the last call's arguments, and making one in the VM is costly. */
  private handleOf(argument: string | number, position: number): JSValueHandle {
    const last = this.lastArguments[position];
    if (last && Object.is(last.argument, argument)) return last.handle;
    const handle = typeof argument === "string" ? this.vm.newString(argument) : this.vm.newNumber(argument);
    last?.handle.dispose();
    this.lastArguments[position] = { argument, handle };
    return handle;
  }

  /** A stack overflow that the submission caught and carried on from. */
  hiddenOverflow(): Stop | undefined {
    const start = this.stackLimitAddress - STACK_MARGIN_BYTES;
    const margin = new Int32Array(this.vm._getMemory().buffer, start, STACK_MARGIN_BYTES / 4);
    // This runs before each test, and `some` takes ten times as long.
    let marks = 0;
    for (let index = 0; index < margin.length; index++) marks |= margin[index] ?? 0;
    return marks ? { cause: "stack", limit: LIMITS.stackKibibytes } : undefined;
  }

  /** These come without a line: an interrupted QuickJS knows only where it last made a call. */
  private spentLimit(): Stop | undefined {
    if (this.meter.outOfMemory) return { cause: "memory", limit: LIMITS.heapMebibytes };
    return this.meter.steps > LIMITS.steps ? { cause: "steps", limit: LIMITS.steps } : undefined;
  }

  private diagnose(error: unknown): Stop {
    const line = error instanceof JSException ? submissionLine(error.stack) : undefined;
    // A `RangeError` is the host's own stack running out first.
    if (error instanceof RangeError || this.hiddenOverflow()) {
      return { cause: "stack", limit: LIMITS.stackKibibytes, line };
    }
    const spent = this.spentLimit();
    if (spent) return spent;
    if (!(error instanceof JSException)) return { cause: "crash" };

    const detail = error.message.slice(0, DETAIL_LENGTH);
    if (
      /^(InternalError: |RangeError: )?(out of memory|string too long|invalid string length)/.test(detail)
    ) {
      return { cause: "memory", limit: LIMITS.heapMebibytes, line };
    }
    if (error.name === "contract") {
      const [kind = ""] = detail.split(" ", 1);
      return { cause: "contract", kind, detail: detail.slice(kind.length + 1), line };
    }
    // The driver names the cause of everything else, once the submission has compiled.
    return { cause: error.name === "SyntaxError" ? "syntax" : (error.name as Cause), detail, line };
  }
}

interface Meter {
  steps: number;
  outOfMemory: boolean;
}

function submissionLine(stack = ""): number | undefined {
  const line = new RegExp(`${SUBMISSION_FILE}:(\\d{1,7})`).exec(stack)?.[1];
  return line ? Number(line) : undefined;
}
