import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { findChallenge } from "../../../www/src/challenge/catalogue.ts";
import { compileRuntime } from "../../../www/src/runner/languages/python/runtime.ts";
import { compileRust } from "../../../www/src/runner/languages/rust/compile.ts";
import { hostRust } from "../../../www/src/runner/languages/rust/submission.ts";
import { serveJobs } from "../../../www/src/runner/worker.ts";

let last;
const handle = serveJobs(
  {
    tools: readFileSync("build/wasm/tools/tools_bg.wasm"),
    quickJs: WebAssembly.compile(readFileSync("node_modules/quickjs-wasi/quickjs.wasm")),
    moreHosts: { rust: hostRust },
  },
  (reply) => (last = reply),
);

let python;

export function pythonRuntime() {
  const { file } = JSON.parse(readFileSync("dist/site/data/runtimes.json", "utf8")).python;
  return (python ??= compileRuntime(gunzipSync(readFileSync(`dist/site/${file}`))));
}

export async function programOf(challenge: string, language: string, source: string) {
  const fileName = findChallenge(challenge).fileNames[language];
  const prepare = { python: pythonRuntime, rust: () => compileRust(source, { challenge, fileName }) }[
    language
  ];
  return { language, fileName, source, prepared: await prepare?.() };
}

/** A Worker's job without its Worker, for tests that grade hundreds of times. A bare text is TypeScript. */
async function run(challenge: string, submitted, job) {
  const program =
    typeof submitted === "string" ? await programOf(challenge, "typescript", submitted) : await submitted;
  await handle({ challenge, program, ...job });
  if (last.kind === "failed") throw new Error("The grader failed", { cause: last.reason });
  return last;
}

export const graded = async (challenge: string, submitted, seed = 1) =>
  (await run(challenge, submitted, { seed })).graded;

export const grade = async (challenge: string, submitted, seed = 1) =>
  (await graded(challenge, submitted, seed)).report;

export const underLoad = async (challenge: string, submitted) =>
  (await run(challenge, submitted, { isUnderLoad: true })).outcome;
