import { parentPort, workerData } from "node:worker_threads";
import type { Job } from "../runner/protocol.ts";
import { serveJobs, type Modules } from "../runner/worker.ts";
import { hostRust } from "../runner/languages/rust/submission.ts";

const modules = { ...(workerData as Modules), moreHosts: { rust: hostRust } };
const handle = serveJobs(modules, (reply) => parentPort?.postMessage(reply));
parentPort?.on("message", (job: Job) => void handle(job));
