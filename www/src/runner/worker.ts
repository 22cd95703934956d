import init, { grade, initSync, payoff, playOwnLane, productionNotes } from "#tools";
import { Hosted, type Runnable } from "./hosted.ts";
import type { Printout } from "./printout.ts";
import type { Graded, Job, Reply } from "./protocol.ts";
import { Submission } from "./languages/typescript/submission.ts";

/** All that differs between a browser and Node: where the two Wasm modules come from, and what runs a built submission. */
export interface Modules {
  /** Without it, the module is fetched. */
  tools?: BufferSource | WebAssembly.Module;
  quickJs: WebAssembly.Module | Promise<WebAssembly.Module>;
  WasmHost?: new (built: WebAssembly.Module, printout: Printout) => Runnable;
}

/** The body of a grading Worker. It starts loading at once, and returns the handler for jobs. */
export function serveJobs(modules: Modules, reply: (reply: Reply) => void): (job: Job) => Promise<void> {
  const loading = Promise.all([
    modules.quickJs,
    modules.tools ? initSync({ module: modules.tools }) : init(),
  ]);
  // The first job reports a failure to load.
  loading.catch(() => undefined);

  return async (job) => {
    const { challenge, source, built } = job;
    try {
      const [quickJs] = await loading;
      const beat = () => reply({ kind: "beat" });
      beat();
      const { WasmHost } = modules;
      const make =
        built && WasmHost
          ? (printout: Printout) => new WasmHost(built, printout)
          : await Submission.prepare(quickJs, challenge, source);
      const host = new Hosted(make, beat);
      if ("arrivals" in job) {
        reply({ kind: "played", outcome: playOwnLane(host, job.limit, job.arrivals) });
        return;
      }
      const report = grade(challenge, host, job.seed);
      const { logs, logsCut } = host.printout;
      const graded: Graded = { report, notes: [], logs: [...logs], logsCut };
      if (report.status === "pass") {
        if (job.withPayoff) graded.payoff = payoff(challenge);
        reply({ kind: "passed", graded });
        graded.notes = productionNotes(challenge, host);
      }
      reply({ kind: "graded", graded });
    } catch (reason) {
      reply({ kind: "failed", reason });
    }
  };
}
