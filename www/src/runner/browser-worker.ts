import quickJsUrl from "quickjs-wasi/quickjs.wasm?url";
import type { Job } from "./protocol.ts";
import { serveJobs } from "./worker.ts";

const quickJs = fetch(quickJsUrl).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
const handle = serveJobs({ quickJs }, (reply) => {
  postMessage(reply);
});
addEventListener("message", (event: MessageEvent<Job>) => void handle(event.data));
