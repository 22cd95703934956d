import type { JSValueHandle } from "quickjs-wasi";
import type { Host, Stop } from "#tools";
import { compile, moduleFunction } from "./compile.ts";
import driverSource from "./driver.ts?raw";
import { LIMITS } from "./limits.ts";
import { type Sandbox, SUBMISSION_FILE } from "./sandbox.ts";
import { Stopped } from "./stopped.ts";

const DRIVER = moduleFunction(driverSource);

/** A TypeScript submission in its sandbox, as the Rust tests call it. */
export class Submission implements Host {
  readonly logs: string[] = [];
  logsCut = false;

  private readonly driver: Record<"reset" | "create" | "take" | "lastWait", JSValueHandle>;
  private module?: JSValueHandle;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly source: string | Stop,
  ) {
    const { vm } = sandbox;
    const exports = vm.newObject();
    vm.callFunction(vm.evalCode(DRIVER), vm.undefined, exports);
    const write = vm.newFunction("write", (line) => (this.log(line) ? vm.true : vm.false));
    const driver = vm.callFunction(exports.getProp("createDriver"), vm.undefined, write);
    this.driver = {
      reset: driver.getProp("reset"),
      create: driver.getProp("create"),
      take: driver.getProp("take"),
      lastWait: driver.getProp("lastWait"),
    };
  }

  reset(): void {
    const { sandbox, source } = this;
    const { vm } = sandbox;
    if (typeof source !== "string") throw new Stopped(source);
    const overflow = sandbox.hiddenOverflow();
    if (overflow) throw new Stopped(overflow);

    const module = (this.module ??= this.load(compile(source)));
    sandbox.attempt(() => {
      vm.callFunction(this.driver.reset, vm.undefined, module).dispose();
    });
  }

  create(capacity: number, refillPerSecond: number, now: number): void {
    this.sandbox.call(this.driver.create, [capacity, refillPerSecond, now], () => undefined);
  }

  take(limiter: number, key: string, now: number): { allowed: boolean; retryAfterMs: number } {
    return {
      allowed: this.sandbox.call(this.driver.take, [limiter, key, now], (value) => value.toBoolean()),
      retryAfterMs: this.sandbox.call(this.driver.lastWait, [], (value) => value.toNumber()),
    };
  }

  private load(code: string): JSValueHandle {
    return this.sandbox.attempt(() => this.sandbox.vm.evalCode(code, SUBMISSION_FILE));
  }

  /** Keeps a line of console output, and says whether there is any point in sending more. */
  private log(line: JSValueHandle): boolean {
    if (this.logs.length === LIMITS.logLines) {
      this.logsCut = true;
      return false;
    }
    const text = line.isString ? line.toString() : "";
    this.logsCut ||= text.length > LIMITS.logLineLength;
    // A slice alone would keep the whole of a huge string alive.
    this.logs.push(structuredClone(text.slice(0, LIMITS.logLineLength)));
    return true;
  }
}
