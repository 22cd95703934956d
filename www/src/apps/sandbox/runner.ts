import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Compared, Message, RequestStory } from "#tools";
import { startWorker } from "../../base/workers.ts";
import type { Pair } from "./link.ts";
import type { Order, Reply, Side } from "./protocol.ts";

/** The page's end of the sandbox's Worker. Only the latest job is ever heard. */
export class Runner implements ReactiveController {
  state: "running" | "done" | "refused" | "cancelled" | "crashed" = "running";
  progress = 0;
  /** What is wrong with each text. */
  faults: (Message | undefined)[] = [];
  /** Of the last job that was finished. */
  compared?: Compared;
  story?: RequestStory;
  storySide: Side = 0;

  private worker?: Worker;
  private job = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly finished: (compared: Compared) => void,
  ) {
    host.addController(this);
  }

  run(texts: Pair): void {
    this.state = "running";
    this.progress = 0;
    this.send({ kind: "run", job: ++this.job, texts });
  }

  cancel(): void {
    this.state = "cancelled";
    this.job++;
    this.send({ kind: "cancel" });
  }

  tell(side: Side, request: number | undefined, now: number): void {
    this.storySide = side;
    this.send({ kind: "tell", side, request, now });
  }

  hostDisconnected(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private send(order: Order): void {
    if (!this.worker) {
      this.worker = startWorker("sandbox");
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        this.hear(data);
      };
      this.worker.onerror = () => {
        this.hostDisconnected();
        this.state = "crashed";
        this.host.requestUpdate();
      };
    }
    this.worker.postMessage(order);
    this.host.requestUpdate();
  }

  private hear(reply: Reply): void {
    if (reply.kind !== "told" && reply.job !== this.job) return;
    this.host.requestUpdate();
    if (reply.kind === "told") {
      this.story = reply.story;
      return;
    }
    this.faults = reply.kind === "refused" ? reply.faults : [];
    if (reply.kind === "progress") {
      this.progress = reply.share;
    } else if (reply.kind === "refused") {
      this.state = "refused";
    } else {
      this.state = "done";
      this.finished((this.compared = reply.compared));
      if (this.story) this.tell(this.storySide, this.story.request, 0);
    }
  }
}
