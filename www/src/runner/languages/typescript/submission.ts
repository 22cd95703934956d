import type { JSValueHandle } from "quickjs-wasi";
import { compile, moduleFunction } from "./compile.ts";
import driverSource from "./driver.ts?raw";
import { SUBMISSION_FILE } from "./explain.ts";
import type { Hosts, Runnable } from "../../hosted.ts";
import { LIMITS } from "../../limits.ts";
import type { Printout } from "../../printout.ts";
import { Sandbox } from "./sandbox.ts";
import { Stopped } from "../../stopped.ts";

const DRIVER = moduleFunction(driverSource);
const adapterSources = import.meta.glob<string>("../../../../challenges/*/adapter.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});
const adapters = new Map<string, string>();

function adapterOf(challenge: string): string {
  // An unknown challenge has no adapter, and the grader says so before it calls one.
  const source = adapterSources[`../../../../challenges/${challenge}/adapter.ts`] ?? "";
  const adapter = adapters.get(challenge) ?? moduleFunction(source);
  adapters.set(challenge, adapter);
  return adapter;
}

export function typeScriptHost(quickJs: WebAssembly.Module): Hosts["typescript"] {
  return async (challenge, { source }) => {
    const sandbox = await Sandbox.ofThisThread(quickJs);
    return (printout) => new Submission(sandbox, challenge, source, printout);
  };
}

/** A TypeScript submission in its sandbox, as the Rust tests call it. */
class Submission implements Runnable {
  readonly stepAllowance = LIMITS.stepAllowance;

  private readonly driver: Record<"load" | "call" | "loop", JSValueHandle>;
  private module?: JSValueHandle;
  /** What the module prints as it loads is kept once, not once for each test. */
  private isReloading = false;

  constructor(
    private readonly sandbox: Sandbox,
    challenge: string,
    private readonly source: string,
    printout: Printout,
  ) {
    const { vm } = sandbox;
    sandbox.clear();
    const exports = vm.newObject();
    for (const module of [DRIVER, adapterOf(challenge)])
      vm.callFunction(vm.evalCode(module), vm.undefined, exports);
    sandbox.onWrite = (line) => {
      if (!this.isReloading) printout.add(line);
      return printout.isListening;
    };
    const driver = vm.callFunction(
      exports.getProp("createDriver"),
      vm.undefined,
      sandbox.write,
      exports.getProp("adapt"),
    );
    this.driver = {
      load: driver.getProp("load"),
      call: driver.getProp("call"),
      loop: driver.getProp("loop"),
    };
  }

  reset(isReplay: boolean): void {
    const { sandbox } = this;
    const { vm } = sandbox;
    this.isReloading = this.module !== undefined;
    const module = (this.module ??= this.compile());
    sandbox.restore();
    try {
      sandbox.attempt(() =>
        vm.callFunction(this.driver.load, vm.undefined, module, isReplay ? vm.true : vm.false),
      );
    } catch (error) {
      throw this.located(error);
    } finally {
      this.isReloading = false;
    }
  }

  call(name: string, args: (number | string)[]): number | string {
    try {
      return this.sandbox.call(this.driver.call, [name, ...args]);
    } catch (error) {
      throw this.located(error);
    }
  }

  steps(): number {
    return this.sandbox.steps;
  }

  heldBytes(): number {
    return this.sandbox.vm.getAllocatedSize();
  }

  private compile(): JSValueHandle {
    const { sandbox, source } = this;
    const code = compile(source);
    const module = sandbox.attempt(() => sandbox.vm.evalCode(code, SUBMISSION_FILE));
    sandbox.save();
    return module;
  }

  /** Steps and memory run out in a loop, which is a better place to look than the last call. */
  private located(error: unknown): unknown {
    if (!(error instanceof Stopped)) return error;
    const { stop } = error;
    const needsLoop = stop.cause === "steps" || (stop.cause === "memory" && !stop.line);
    const line = needsLoop ? this.driver.loop.getProp("line") : undefined;
    return line?.isNumber && line.toNumber() > 0 ? new Stopped({ ...stop, line: line.toNumber() }) : error;
  }
}
