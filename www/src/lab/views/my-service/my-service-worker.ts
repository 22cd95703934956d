// Reads recordings, and works out advice a slice at a time, so that a newer job can replace an older one.

import init, { Adviser, readRecording, type Message, type Objection } from "#tools";
import type { Order, Reply } from "./protocol.ts";

const loaded = init();
const reply: (message: Reply) => void = postMessage;
// Each slice waits its turn behind the page's orders.
const turns = new MessageChannel();
let current: { job: number; adviser: Adviser } | undefined;

function stop(): void {
  current?.adviser.free();
  current = undefined;
}

turns.port2.onmessage = ({ data: job }: MessageEvent<number>) => {
  if (current?.job !== job) return;
  const advice = current.adviser.advance();
  if (advice) {
    stop();
    reply({ kind: "advised", job, advice });
  } else {
    reply({ kind: "progress", job, share: current.adviser.progress });
    turns.port1.postMessage(job);
  }
};

function obey(order: Order): void {
  const { job } = order;
  try {
    if (order.kind === "read") {
      reply({ kind: "reading", job, reading: readRecording(order.text, order.answers) });
      return;
    }
    stop();
    current = order.entries && { job, adviser: new Adviser(order.entries) };
    turns.port1.postMessage(job);
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    if (order.kind === "advise") reply({ kind: "objected", job, objection: thrown as Objection });
    else reply({ kind: "reading", job, reading: { kind: "unreadable", message: thrown as Message } });
  }
}

onmessage = ({ data }: MessageEvent<Order>) => {
  loaded.then(() => obey(data)).catch(reportError);
};
