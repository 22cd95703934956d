import quickJsUrl from "quickjs-wasi/quickjs.wasm?url";
import init, { playOwnLane, type OwnOutcome } from "#tools";
import { Sandbox } from "../../../runner/sandbox.ts";
import { Submission } from "../../../runner/submission.ts";

export interface Order {
  source: string;
  limit: number;
  arrivals: Float64Array;
}

export type Reply = "started" | "failed" | OwnOutcome;

const reply = (message: Reply) => postMessage(message);
const quickJs = fetch(quickJsUrl).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
const loading = Promise.all([quickJs, init()]);
// The first order reports a failure to load.
loading.catch(() => undefined);

async function play({ source, limit, arrivals }: Order): Promise<OwnOutcome> {
  const [module] = await loading;
  reply("started");
  return playOwnLane(new Submission(await Sandbox.create(module), "token-bucket", source), limit, arrivals);
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  play(data).then(reply, () => reply("failed"));
});
