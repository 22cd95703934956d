import type { Host, Stop } from "#tools";
import { Stopped } from "../../runner/stopped.ts";
import { RUST_LIMITS } from "./limits.ts";

/** A Rust submission, built to Wasm, as the tests call it. It is given no imports, so it can only return numbers. */
export class RustSubmission implements Host {
  readonly logs = [];
  readonly logsCut = false;

  private exports: WebAssembly.Exports = {};

  constructor(private readonly module: WebAssembly.Module) {}

  reset(): void {
    this.attempt(() => {
      this.exports = new WebAssembly.Instance(this.module).exports;
      return this.invoke("start");
    });
  }

  call(method: string, args: (number | string)[]): number {
    return this.attempt(() =>
      this.invoke(method, ...args.map((arg) => (typeof arg === "string" ? this.write(arg) : arg))),
    );
  }

  private invoke(name: string, ...args: number[]): number {
    return Number((this.exports[`goodput_${name}`] as (...args: number[]) => unknown)(...args));
  }

  /** Puts a text in the module's memory, and gives its length in bytes. */
  private write(text: string): number {
    const bytes = Buffer.byteLength(text);
    const address = this.invoke("text", bytes);
    return Buffer.from((this.exports.memory as WebAssembly.Memory).buffer, address, bytes).write(text);
  }

  private attempt(work: () => number): number {
    try {
      return work();
    } catch (error) {
      throw new Stopped(this.diagnose(String(error)));
    }
  }

  private diagnose(trap: string): Stop {
    // The stack lies at the bottom of the memory, so it overflows out of bounds, unless Node's own does first.
    if (/call stack|memory access out of bounds/.test(trap)) {
      return { cause: "stack", limit: RUST_LIMITS.stackKibibytes };
    }
    try {
      if (this.invoke("outOfMemory")) return { cause: "memory", limit: RUST_LIMITS.memoryMebibytes };
      const line = this.invoke("panicLine");
      if (line >= 0) return { cause: "panic", detail: this.panicMessage(), line: line || undefined };
    } catch {
      // The submission has wrecked the adapter, and the trap is all that is known.
    }
    return { cause: "trap", detail: trap };
  }

  private panicMessage(): string {
    const bytes = Array.from({ length: RUST_LIMITS.lineLength }, (_, at) => this.invoke("panicByte", at));
    return Buffer.from(bytes.filter((byte) => byte >= 0)).toString();
  }
}
