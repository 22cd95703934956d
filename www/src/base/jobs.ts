// The page's end of a Worker that does long jobs a slice at a time. `serve-jobs.ts` is the other.

import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Order, Reply, Work } from "./serve-jobs.ts";
import { startWorker } from "./workers.ts";

interface Listener<W extends Work> {
  done: (result: W["result"]) => void;
  /** The job was refused, or the Worker crashed. */
  failed?: () => void;
  /** A job was finished after a newer one had been ordered. */
  overtaken?: (result: W["result"]) => void;
}

/** A new job takes the place of the one under way. The host is updated whenever there is news. */
export class Jobs<W extends Work> implements ReactiveController {
  state: "running" | "done" | "refused" | "cancelled" | "crashed" = "running";
  /** Of the job under way, from 0 to 1. */
  progress = 0;
  /** It stands until a later job has been taken on. */
  refusal?: W["refusal"];

  private worker?: Worker;
  private job = 0;
  private question = 0;
  private answered?: (answer: W["answer"]) => void;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly script: string,
    private readonly listener: Listener<W>,
  ) {
    host.addController(this);
  }

  run(input: W["input"]): void {
    this.stop("running");
    this.send({ kind: "run", id: this.job, input });
  }

  /** Drops the job under way. With "running", another is about to follow. */
  stop(state: "running" | "refused" | "cancelled"): void {
    this.state = state;
    this.progress = 0;
    this.job++;
    if (this.worker) this.send({ kind: "stop" });
    this.host.requestUpdate();
  }

  refuse(refusal: W["refusal"]): void {
    this.stop("refused");
    this.refusal = refusal;
    this.listener.failed?.();
  }

  /** Asks something that takes no slices. Only the latest question is answered. */
  ask(question: W["question"], answered: (answer: W["answer"]) => void): void {
    this.answered = answered;
    this.send({ kind: "ask", id: ++this.question, question });
  }

  hostDisconnected(): void {
    this.close();
  }

  /** Ends the Worker. The next job starts another. */
  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private send(order: Order<W>): void {
    this.worker ??= Object.assign(startWorker(this.script), { onmessage: this.hear, onerror: this.crash });
    this.worker.postMessage(order);
  }

  private readonly crash = () => {
    this.close();
    this.state = "crashed";
    this.host.requestUpdate();
    this.listener.failed?.();
  };

  private readonly hear = ({ data: reply }: MessageEvent<Reply<W>>) => {
    this.host.requestUpdate();
    if (reply.kind === "answer") {
      if (reply.id === this.question) this.answered?.(reply.answer);
    } else if (reply.id !== this.job) {
      if (reply.kind === "done") this.listener.overtaken?.(reply.result);
    } else if (reply.kind === "refused") {
      this.refuse(reply.refusal);
    } else if (reply.kind === "progress") {
      this.refusal = undefined;
      this.progress = reply.progress;
    } else {
      this.refusal = undefined;
      this.state = "done";
      this.listener.done(reply.result);
    }
  };
}
