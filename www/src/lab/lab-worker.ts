// Works out one lab's runs, a slice at a time, so that a newer run can take the place of an older one.

import * as engine from "#lesson";
import type { Order, Reply } from "./protocol.ts";

let bench: engine.LabBench;
let wanted: string | undefined;

const reply = (message: Reply) => {
  postMessage(message);
};

// A message to ourselves waits behind the page's orders, and is not delayed as a timer would be.
const { port1: nextSlice, port2: slices } = new MessageChannel();

slices.onmessage = () => {
  const link = wanted ?? "";
  try {
    const outcome = bench.play(link);
    if (!outcome) {
      nextSlice.postMessage(null);
      return;
    }
    reply({ kind: "played", link, outcome, hasStories: bench.hasStories });
  } catch (error) {
    if (error instanceof Error) throw error;
    reply({ kind: "failed", link, problem: error as engine.Message });
  }
  wanted = undefined;
};

onmessage = ({ data: order }: MessageEvent<Order>) => {
  if (order.kind === "start") {
    engine.initSync({ module: order.module });
    bench = new engine.LabBench(order.lab);
  } else if (order.kind === "play") {
    if (wanted === undefined) nextSlice.postMessage(null);
    wanted = order.link;
  } else {
    reply({ kind: "told", story: bench.story(order.request, order.now) });
  }
};
