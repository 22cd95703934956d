// Fetched only once the learner asks for their own lane.

import type { BoundaryBurstPicture, Message } from "#lesson";
import type { OwnLane, Stop } from "#tools";
import { loadStarter } from "../../../challenge/catalogue.ts";
import { Draft } from "../../../challenge/draft.ts";
import { openProgress } from "../../../base/progress.ts";
import { Watchdog } from "../../../runner/watchdog.ts";
import { Strings } from "../../../base/strings.ts";
import { startWorker } from "../../../base/workers.ts";
import type { Order, Reply } from "./own-worker.ts";

/** Plays the draft, as it was when opened, to each picture that the lab shows. */
export class OwnRunner {
  /** Of the last picture that was played. */
  played?: OwnLane;
  /** In the page's language, as is `note`. */
  problem = "";
  /** The picture that `played` or `problem` is about. */
  picture?: BoundaryBurstPicture;

  private worker?: Worker;
  private watchdog?: Watchdog;
  private isBusy = false;

  static async open(language: string, changed: () => void): Promise<OwnRunner> {
    const [starter, progress, strings] = await Promise.all([
      loadStarter("token-bucket"),
      openProgress(),
      Strings.load(language, "grader", "challenge-token-bucket", "own-lane"),
    ]);
    const { text } = new Draft(progress, "challenge/token-bucket", starter);
    return new OwnRunner(text, text === starter, strings, changed);
  }

  private constructor(
    private readonly source: string,
    private readonly isStarter: boolean,
    private readonly strings: Strings,
    private readonly changed: () => void,
  ) {}

  get note(): string {
    if (!this.played) return "";
    const { capacity, refillPerSecond: rate } = this.played;
    const ids = [...(this.isStarter ? ["own-starter"] : []), "own-given", "own-unknown"];
    return ids.map((id) => this.strings.text(id, { capacity, rate })).join(" ");
  }

  /** One picture at a time: `changed` brings the latest, so a drag leaves no backlog. */
  follow(picture: BoundaryBurstPicture): void {
    if (this.isBusy || picture === this.picture) return;
    this.isBusy = true;
    const finish = (played?: OwnLane, problem = "") => {
      this.stopWatching();
      this.isBusy = false;
      this.picture = picture;
      this.played = played;
      this.problem = problem;
      this.changed();
    };
    const abandon = (problem: string) => {
      this.close();
      finish(undefined, problem);
    };
    const failed = () => abandon(this.strings.text("element-failed"));
    const timedOut = ({ limit = 0 }: Stop) => abandon(this.blame({ id: "fault-timeout", args: { limit } }));
    const worker = (this.worker ??= startWorker("ownLane"));
    worker.onerror = failed;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data === "failed") failed();
      else if (data === "beat") (this.watchdog ??= new Watchdog(timedOut)).beat();
      else if ("played" in data) finish(data.played);
      else finish(undefined, this.blame(data.fault.message, data.fault.line));
    };
    worker.postMessage({
      source: this.source,
      limit: picture.limit,
      arrivals: picture.arrivals,
    } satisfies Order);
  }

  close(): void {
    this.stopWatching();
    this.worker?.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }

  private stopWatching(): void {
    this.watchdog?.stop();
    this.watchdog = undefined;
  }

  private blame(fault: Message, line?: number): string {
    return this.strings.text(line ? "own-fault-at" : "own-fault", { fault, line: String(line) });
  }
}
