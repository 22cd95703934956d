import init, { grade } from "#tools";
import type { Job, Reply } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";
import { Submission } from "./submission.ts";

/** All that differs between a browser and Node: where the two Wasm modules come from. */
export interface Modules {
  tools?: BufferSource;
  quickJs: Promise<WebAssembly.Module>;
}

/** The body of a grading Worker. It starts loading at once, and returns the handler for jobs. */
export function serveJobs(modules: Modules, reply: (reply: Reply) => void): (job: Job) => Promise<void> {
  const loading = Promise.all([modules.quickJs, init({ module_or_path: modules.tools })]);
  // The first job reports a failure to load.
  loading.catch(() => undefined);

  return async ({ challenge, source, seed }) => {
    try {
      const [quickJs] = await loading;
      reply({ kind: "started" });
      const submission = new Submission(await Sandbox.create(quickJs), challenge, source);
      const report = grade(challenge, submission, seed);
      reply({ kind: "graded", graded: { report, logs: submission.logs, logsCut: submission.logsCut } });
    } catch (reason) {
      reply({ kind: "failed", reason });
    }
  };
}
