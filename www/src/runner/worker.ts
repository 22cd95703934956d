import init, { grade, initSync, playOwnLane, productionNotes, takeLoad, type Stop } from "#tools";
import { Hosted, type Hosts, type MakeRunnable } from "./hosted.ts";
import type { CodeLanguage } from "./languages/catalogue.ts";
import { hostPython } from "./languages/python/submission.ts";
import { typeScriptHost } from "./languages/typescript/submission.ts";
import type { Graded, Job, Program, Reply } from "./protocol.ts";
import { Stopped } from "./stopped.ts";

/** All that differs between a browser and Node: where the two Wasm modules come from, and what else can be run. */
export interface Modules {
  /** Without it, the module is fetched. */
  tools?: BufferSource | WebAssembly.Module;
  quickJs: WebAssembly.Module | Promise<WebAssembly.Module>;
  moreHosts?: Partial<Hosts>;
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
    const { challenge, program } = job;
    try {
      const [quickJs] = await loading;
      const beat = () => reply({ kind: "beat" });
      beat();
      const hosts = { typescript: typeScriptHost(quickJs), python: hostPython, ...modules.moreHosts };
      const host = new Hosted(
        "cause" in program ? stopped(program) : await start(hosts, challenge, program),
        beat,
      );
      if ("arrivals" in job) reply({ kind: "played", outcome: playOwnLane(host, job.limit, job.arrivals) });
      else if ("isUnderLoad" in job) reply({ kind: "played", outcome: takeLoad(challenge, host) });
      else gradeHosted(challenge, host, job.seed, reply);
    } catch (reason) {
      reply({ kind: "failed", reason });
    }
  };
}

function start<Language extends CodeLanguage>(
  hosts: Partial<Hosts>,
  challenge: string,
  program: Program<Language>,
) {
  const host = hosts[program.language];
  if (!host) throw new Error(`This Worker cannot run ${program.language}`);
  return host(challenge, program);
}

/** Stands for a file that cannot be run, so that it gets a report like any other. */
function stopped(stop: Stop): MakeRunnable {
  const refuse = () => {
    throw new Stopped(stop);
  };
  return () => ({ reset: refuse, call: refuse, steps: () => 0, heldBytes: () => 0, stepAllowance: 1 });
}

function gradeHosted(challenge: string, host: Hosted, seed: number, reply: (reply: Reply) => void): void {
  const report = grade(challenge, host, seed);
  const { logs, logsCut } = host.printout;
  const graded: Graded = { report, notes: [], logs: [...logs], logsCut };
  if (report.status === "pass") {
    reply({ kind: "passed", graded });
    graded.notes = productionNotes(challenge, host);
  }
  reply({ kind: "graded", graded });
}
