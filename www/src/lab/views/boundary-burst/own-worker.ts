import quickJsUrl from "quickjs-wasi/quickjs.wasm?url";
import init, { playOwnLane, type OwnOutcome } from "#tools";
import { Hosted } from "../../../runner/hosted.ts";
import { Submission } from "../../../runner/languages/typescript/submission.ts";

export interface Order {
  source: string;
  limit: number;
  arrivals: Float64Array;
}

export type Reply = "beat" | "failed" | OwnOutcome;

const reply = (message: Reply) => postMessage(message);
const quickJs = fetch(quickJsUrl).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
const loading = Promise.all([quickJs, init()]);
// The first order reports a failure to load.
loading.catch(() => undefined);

async function play({ source, limit, arrivals }: Order): Promise<OwnOutcome> {
  const [module] = await loading;
  const beat = () => reply("beat");
  beat();
  const host = new Hosted(await Submission.prepare(module, "token-bucket", source), beat);
  return playOwnLane(host, limit, arrivals);
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  play(data).then(reply, () => reply("failed"));
});
