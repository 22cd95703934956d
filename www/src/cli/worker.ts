import { parentPort } from "node:worker_threads";
import quickJs from "quickjs-wasi/quickjs.wasm?url&inline";
import tools from "../../../build/wasm/tools/tools_bg.wasm?url&inline";
import type { Job } from "../runner/protocol.ts";
import { serveJobs } from "../runner/worker.ts";
import { RustSubmission } from "./rust/submission.ts";

const bytesOf = (dataUrl: string) => Buffer.from(dataUrl.slice(dataUrl.indexOf(",") + 1), "base64");

const modules = {
  tools: bytesOf(tools),
  quickJs: WebAssembly.compile(bytesOf(quickJs)),
  WasmHost: RustSubmission,
};
const handle = serveJobs(modules, (reply) => parentPort?.postMessage(reply));
parentPort?.on("message", (job: Job) => void handle(job));
