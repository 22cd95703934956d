import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Advice, ServiceEntries } from "#tools";
import { startWorker } from "../../base/workers.ts";
import type { Fault } from "./entries.ts";
import type { Order, Reading, Reply } from "./protocol.ts";

/** The page's end of the Worker. Of each kind of job, only the latest is heard. */
export class Jobs implements ReactiveController {
  state: "running" | "done" | "refused" | "cancelled" | "crashed" = "running";
  share = 0;
  faults: Fault[] = [];
  /** Of the last job that was finished. */
  advice?: Advice;

  private worker?: Worker;
  private adviceJob = 0;
  private readingJob = 0;
  private heardReading?: (reading: Reading) => void;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onAdvice: () => void,
  ) {
    host.addController(this);
  }

  advise(entries: ServiceEntries | Fault[]): void {
    if (Array.isArray(entries)) {
      this.refuse(entries);
      this.stop("refused");
    } else {
      this.stop("running");
      this.send({ kind: "advise", job: this.adviceJob, entries });
    }
  }

  /** With "running", another job is about to follow. */
  stop(state: Jobs["state"]): void {
    this.state = state;
    this.share = 0;
    this.send({ kind: "advise", job: ++this.adviceJob });
  }

  read(text: string, answers: Record<string, string>, heard: (reading: Reading) => void): void {
    this.heardReading = heard;
    this.send({ kind: "read", job: ++this.readingJob, text, answers });
  }

  hostDisconnected(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private refuse(faults: Fault[]): void {
    this.state = "refused";
    this.faults = faults;
    this.advice = undefined;
  }

  private send(order: Order): void {
    this.worker ??= Object.assign(startWorker("service"), { onmessage: this.hear, onerror: this.crash });
    this.worker.postMessage(order);
    this.host.requestUpdate();
  }

  private readonly crash = () => {
    this.hostDisconnected();
    this.state = "crashed";
    this.host.requestUpdate();
  };

  private readonly hear = ({ data: reply }: MessageEvent<Reply>) => {
    if (reply.job !== (reply.kind === "reading" ? this.readingJob : this.adviceJob)) return;
    if (reply.kind === "reading") {
      this.heardReading?.(reply.reading);
    } else if (reply.kind === "objected") {
      this.refuse([reply.objection]);
    } else {
      this.faults = [];
      if (reply.kind === "progress") this.share = reply.share;
      else {
        [this.state, this.advice] = ["done", reply.advice];
        this.onAdvice();
      }
    }
    this.host.requestUpdate();
  };
}
