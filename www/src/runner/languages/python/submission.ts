import type { Hosts, Runnable } from "../../hosted.ts";
import type { Printout } from "../../printout.ts";
import type { Program } from "../../protocol.ts";
import { plainSource } from "../../source.ts";
import type { Pointer } from "./interpreter.ts";
import { PYTHON_LIMITS } from "./limits.ts";
import { Sandbox } from "./sandbox.ts";

const adapters = import.meta.glob<string>("../../../../challenges/*/python/adapter.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const hostPython: Hosts["python"] = (challenge, program) => (printout) =>
  new PythonSubmission(challenge, program, printout);

/** A Python submission in its sandbox, as the Rust tests call it. */
class PythonSubmission implements Runnable {
  readonly stepAllowance = PYTHON_LIMITS.stepAllowance;

  private readonly sandbox: Sandbox;
  /** The adapter's, once the submission has loaded. */
  private methods?: Map<string, Pointer>;

  constructor(
    private readonly challenge: string,
    private readonly program: Program<"python">,
    printout: Printout,
  ) {
    this.sandbox = Sandbox.ofThisThread(program.prepared);
    this.sandbox.printout = printout;
  }

  /** The file runs once. Each test starts from the interpreter as that left it. */
  reset(): void {
    this.methods ??= this.load();
    this.sandbox.restore();
  }

  call(method: string, args: (number | string)[]): number | string {
    const { python } = this.sandbox;
    const callable = this.methods?.get(method) ?? 0;
    return this.sandbox.attempt(() => {
      const made = args.map((argument) => python.make(argument));
      return python.take(python.call(callable, made));
    });
  }

  steps(): number {
    return this.sandbox.steps;
  }

  heldBytes(): number {
    const { python, driver } = this.sandbox;
    const { steps } = this.sandbox;
    const held = this.sandbox.attempt(() =>
      python.take(python.call(python.attribute(driver, "held_bytes"), [])),
    );
    // Looking is the grader's work, not the submission's.
    this.sandbox.steps = steps;
    return Number(held);
  }

  private load(): Map<string, Pointer> {
    const { sandbox } = this;
    const { python } = sandbox;
    const source = plainSource(this.program.source);
    sandbox.clear();
    const methods = sandbox.attempt(() => {
      const adapting = python.define(
        "adapter",
        adapters[`../../../../challenges/${this.challenge}/python/adapter.py`] ?? "",
      );
      const submission = python.call(python.attribute(sandbox.driver, "load"), [
        python.make(source),
        python.make(this.program.fileName),
      ]);
      const adapter = python.call(python.attribute(adapting, "Adapter"), [submission]);
      const names = String(python.take(python.attribute(adapter, "METHODS"))).split(" ");
      return new Map(names.map((name) => [name, python.attribute(adapter, name)]));
    });
    sandbox.save();
    return methods;
  }
}
