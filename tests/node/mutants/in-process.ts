import { readFileSync } from "node:fs";
import { serveJobs } from "../../../www/src/runner/worker.ts";

let last;
const handle = serveJobs(
  {
    tools: readFileSync("build/wasm/tools/tools_bg.wasm"),
    quickJs: WebAssembly.compile(readFileSync("node_modules/quickjs-wasi/quickjs.wasm")),
  },
  (reply) => (last = reply),
);

/** The grader without its Worker, for tests that grade hundreds of times. */
export async function graded(challenge: string, source: string, seed = 1) {
  await handle({ challenge, source, seed });
  if (last.kind !== "graded") throw new Error(`The grader failed: ${JSON.stringify(last.reason)}`);
  return last.graded;
}

export const grade = async (challenge: string, source: string, seed = 1) =>
  (await graded(challenge, source, seed)).report;
