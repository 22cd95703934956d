import type { JSValueHandle } from "quickjs-wasi";
import type { Host, Stop } from "#tools";
import { compile, moduleFunction } from "./compile.ts";
import driverSource from "./driver.ts?raw";
import { LIMITS } from "./limits.ts";
import { type Sandbox, SUBMISSION_FILE } from "./sandbox.ts";
import { Stopped } from "./stopped.ts";

const DRIVER = moduleFunction(driverSource);
const adapters = import.meta.glob<string>("../../challenges/*/adapter.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** A TypeScript submission in its sandbox, as the Rust tests call it. */
export class Submission implements Host {
  readonly logs: string[] = [];
  logsCut = false;

  private readonly driver: Record<"reset" | "method", JSValueHandle>;
  private readonly methods = new Map<string, JSValueHandle>();
  private module?: JSValueHandle;

  constructor(
    private readonly sandbox: Sandbox,
    challenge: string,
    private readonly source: string | Stop,
  ) {
    const { vm } = sandbox;
    const exports = vm.newObject();
    // An unknown challenge has no adapter, and the grader says so before it calls one.
    const adapter = moduleFunction(adapters[`../../challenges/${challenge}/adapter.ts`] ?? "");
    for (const module of [DRIVER, adapter]) vm.callFunction(vm.evalCode(module), vm.undefined, exports);
    const write = vm.newFunction("write", (line) => (this.log(line) ? vm.true : vm.false));
    const driver = vm.callFunction(
      exports.getProp("createDriver"),
      vm.undefined,
      write,
      exports.getProp("adapt"),
    );
    this.driver = { reset: driver.getProp("reset"), method: driver.getProp("method") };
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

  call(name: string, args: (number | string)[]): number | string {
    const { vm } = this.sandbox;
    let method = this.methods.get(name);
    if (!method) {
      method = vm.callFunction(this.driver.method, vm.undefined, vm.newString(name));
      this.methods.set(name, method);
    }
    return this.sandbox.call(method, args, (value) =>
      value.isNumber ? value.toNumber() : value.isString ? value.toString() : NaN,
    );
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
