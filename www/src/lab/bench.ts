import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Message, Outcome, RequestStory } from "#lesson";
import { moduleWith } from "../base/engine.ts";
import { siteUrl } from "../base/site-data.ts";
import { startWorker } from "../base/workers.ts";
import { playExport, type Order, type Reply } from "./protocol.ts";

interface Listener {
  played: (outcome: Outcome<unknown>) => void;
  failed: (problem: Message) => void;
}

/** The page's end of a lab's Worker. The host has the attribute `busy` while a run is being worked out. */
export class Bench implements ReactiveController {
  hasStories = false;
  /** The request that the learner follows. */
  story?: RequestStory;

  private start?: Order;
  private worker?: Worker;
  private link?: string;
  private pending?: string;
  private waiting: (() => void)[] = [];

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly listener: Listener,
  ) {
    host.addController(this);
  }

  async open(lab: string): Promise<void> {
    this.start = { kind: "start", lab, module: await moduleWith(playExport(lab)) };
    this.hostDisconnected();
  }

  play(link: string): void {
    this.link = this.pending = link;
    this.host.toggleAttribute("busy", true);
    this.send({ kind: "play", link });
  }

  /** Calls back once the latest run has been worked out: at once, if it has. */
  whenSettled(then: () => void): void {
    if (this.pending === undefined) then();
    else this.waiting.push(then);
  }

  /** Without a request, the engine picks one that has something to tell at `now`. */
  tell(request: number | undefined, now: number): void {
    this.send({ kind: "tell", request, now });
  }

  hostConnected(): void {
    if (this.link !== undefined) this.play(this.link);
  }

  hostDisconnected(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private send(order: Order): void {
    if (!this.worker) {
      this.worker = startWorker(siteUrl("assets/lab-worker.js").href);
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        this.hear(data);
      };
      this.worker.onerror = () => {
        this.hostDisconnected();
        this.hear({ kind: "failed", link: this.pending ?? "", problem: { id: "element-failed", args: {} } });
      };
      this.worker.postMessage(this.start);
    }
    this.worker.postMessage(order);
  }

  private hear(reply: Reply): void {
    this.host.requestUpdate();
    if (reply.kind === "told") {
      this.story = reply.story;
      return;
    }
    if (reply.kind === "failed") {
      this.listener.failed(reply.problem);
    } else {
      // A run that a newer one has overtaken is still shown, so that the picture follows a drag.
      this.hasStories = reply.hasStories;
      this.listener.played(reply.outcome);
    }
    if (reply.link !== this.pending) return;
    this.pending = undefined;
    this.host.toggleAttribute("busy", false);
    if (this.story) this.tell(this.story.request, 0);
    for (const then of this.waiting.splice(0)) then();
  }
}
