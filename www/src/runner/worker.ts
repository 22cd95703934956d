import init, { grade, initSync, payoff, type Host } from "#tools";
import { Printout } from "./printout.ts";
import type { Graded, Job, Reply } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";
import { Submission } from "./submission.ts";

/** All that differs between a browser and Node: where the two Wasm modules come from, and what runs a built submission. */
export interface Modules {
  /** Without it, the module is fetched. */
  tools?: BufferSource | WebAssembly.Module;
  quickJs: WebAssembly.Module | Promise<WebAssembly.Module>;
  WasmHost?: new (built: WebAssembly.Module, printout: Printout) => Host;
}

/** The body of a grading Worker. It starts loading at once, and returns the handler for jobs. */
export function serveJobs(modules: Modules, reply: (reply: Reply) => void): (job: Job) => Promise<void> {
  const loading = Promise.all([
    modules.quickJs,
    modules.tools ? initSync({ module: modules.tools }) : init(),
  ]);
  // The first job reports a failure to load.
  loading.catch(() => undefined);

  return async ({ challenge, source, seed, built, withPayoff }) => {
    try {
      const [quickJs] = await loading;
      reply({ kind: "started" });
      const printout = new Printout();
      const submission =
        built && modules.WasmHost
          ? new modules.WasmHost(built, printout)
          : new Submission(await Sandbox.create(quickJs), challenge, source);
      const report = grade(challenge, submission, seed);
      const { logs, logsCut } = submission instanceof Submission ? submission : printout;
      const graded: Graded = { report, logs, logsCut };
      if (withPayoff && report.status === "pass") graded.payoff = payoff(challenge);
      reply({ kind: "graded", graded });
    } catch (reason) {
      reply({ kind: "failed", reason });
    }
  };
}
