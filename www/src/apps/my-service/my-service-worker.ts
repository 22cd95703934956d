// Reads recordings, and works out advice a slice at a time, so that a newer job can replace an older one.

import init, { Adviser, readRecording, type Message, type Objection } from "#tools";
import type { Order, Reading, Reply } from "./protocol.ts";

const loaded = init();
const reply: (message: Reply) => void = postMessage;
let current: { job: number; adviser: Adviser } | undefined;

function stop(): void {
  current?.adviser.free();
  current = undefined;
}

/** Rust throws what it has to say as a plain value. Anything else is a crash. */
function refusal(thrown: unknown): unknown {
  if (thrown instanceof Error) throw thrown;
  return thrown;
}

function orObjection(job: number, work: () => void): void {
  try {
    work();
  } catch (thrown) {
    reply({ kind: "objected", job, objection: refusal(thrown) as Objection });
  }
}

/** Each slice waits on a timer, which lets the page's orders in. */
function sliceSoon(job: number): void {
  setTimeout(orObjection, 0, job, () => {
    if (current?.job !== job) return;
    const advice = current.adviser.advance();
    if (advice) {
      stop();
      reply({ kind: "advised", job, advice });
    } else {
      reply({ kind: "progress", job, share: current.adviser.progress });
      sliceSoon(job);
    }
  });
}

function read(text: string, answers: Record<string, string>): Reading {
  try {
    return readRecording(text, answers);
  } catch (thrown) {
    return { kind: "unreadable", message: refusal(thrown) as Message };
  }
}

function obey(order: Order): void {
  const { job } = order;
  if (order.kind === "read") {
    reply({ kind: "reading", job, reading: read(order.text, order.answers) });
    return;
  }
  stop();
  orObjection(job, () => {
    current = order.entries && { job, adviser: new Adviser(order.entries) };
    sliceSoon(job);
  });
}

onmessage = ({ data }: MessageEvent<Order>) => {
  loaded.then(() => obey(data)).catch(reportError);
};
