// Works out the sandbox's runs a slice at a time, so that a newer job can take the place of an older one.

import init, { SandboxBench } from "#tools";
import type { Order, Reply } from "./protocol.ts";

const loaded = init().then(() => new SandboxBench());
const reply: (message: Reply) => void = postMessage;
// A message to ourselves waits behind the page's orders.
const { port1: nextSlice, port2: slices } = new MessageChannel();
let latest = 0;

/** A rejected promise would not reach the page, as a reported error does. */
const withBench = (action: (bench: SandboxBench) => void) => void loaded.then(action).catch(reportError);

slices.onmessage = ({ data: job }: MessageEvent<number>) => {
  withBench((bench) => {
    if (job !== latest || bench.progress === undefined) return;
    reply({ kind: "progress", job, share: bench.progress });
    const compared = bench.advance();
    if (compared) reply({ kind: "compared", job, compared });
    else nextSlice.postMessage(job);
  });
};

onmessage = ({ data: order }: MessageEvent<Order>) => {
  withBench((bench) => {
    if (order.kind === "cancel") {
      bench.cancel();
    } else if (order.kind === "tell") {
      reply({ kind: "told", story: bench.story(order.side, order.request, order.now) });
    } else {
      const faults = bench.start(...order.texts);
      if (faults) reply({ kind: "refused", job: order.job, faults });
      else nextSlice.postMessage((latest = order.job));
    }
  });
};
