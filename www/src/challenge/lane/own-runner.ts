// Fetched only once the learner asks for their own lane.

import type { BoundaryBurstPicture } from "#lesson";
import type { OwnLane, OwnOutcome, Stop } from "#tools";
import { openProgress } from "../../base/progress.ts";
import type { Strings } from "../../base/strings.ts";
import { newSupervisor } from "../../runner/browser.ts";
import type { Program } from "../../runner/protocol.ts";
import type { Supervisor } from "../../runner/supervisor.ts";
import { openOwnCode } from "../own-code.ts";
import { programOf } from "../programs.ts";
import { loadWords } from "../words.ts";

/** Plays the draft, as it was when opened, to each picture that the lab shows. */
export class OwnRunner {
  /** Of the last picture that was played. */
  played?: OwnLane;
  /** In the page's language, as is `note`. */
  problem = "";
  /** The picture that `played` or `problem` is about. */
  picture?: BoundaryBurstPicture;

  /** Not the one that grades, so that a lane that is stuck holds up no grading. */
  private supervisor?: Supervisor;
  private isBusy = false;

  static async open(language: string, changed: () => void): Promise<OwnRunner> {
    const code = await openOwnCode(await openProgress(), "token-bucket");
    const { text, starter } = code.draft;
    const [program, strings] = await Promise.all([
      programOf(code, text),
      loadWords(language, ["grader", "own-lane"], code.challenge, code.language),
    ]);
    return new OwnRunner(program, text === starter, strings, changed);
  }

  private constructor(
    private readonly program: Program | Stop,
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
    const { limit, arrivals } = picture;
    this.supervisor ??= newSupervisor();
    this.supervisor.playLane({ challenge: "token-bucket", program: this.program, limit, arrivals }).then(
      (outcome) => this.finish(picture, outcome),
      () => this.finish(picture),
    );
  }

  close(): void {
    this.supervisor?.close();
    this.supervisor = undefined;
    this.isBusy = false;
  }

  /** There is no outcome if the grader could not be loaded. */
  private finish(picture: BoundaryBurstPicture, outcome?: OwnOutcome): void {
    this.isBusy = false;
    this.picture = picture;
    this.played = outcome && "played" in outcome ? outcome.played : undefined;
    this.problem = outcome ? this.blame(outcome) : this.strings.text("element-failed");
    this.changed();
  }

  private blame(outcome: OwnOutcome): string {
    if ("played" in outcome) return "";
    const { message, line } = outcome.fault;
    return this.strings.text(line ? "own-fault-at" : "own-fault", { fault: message, line: String(line) });
  }
}
