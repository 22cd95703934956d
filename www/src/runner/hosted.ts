import type { Host } from "#tools";
import type { CodeLanguage } from "./languages/catalogue.ts";
import { Printout } from "./printout.ts";
import type { Program } from "./protocol.ts";

/** What a language makes of a submission. */
export type Runnable = Omit<Host, "printed">;
/** What the submission prints goes to `printout`. */
export type MakeRunnable = (printout: Printout) => Runnable;

/** Each language's way into a Worker. */
export type Hosts = {
  [Language in CodeLanguage]: (
    challenge: string,
    program: Program<Language>,
  ) => MakeRunnable | Promise<MakeRunnable>;
};

const BEAT_MS = 250;

/** A submission in any language, as the Rust tests and the watchdog see it. */
export class Hosted implements Host {
  readonly printout = new Printout();
  readonly stepAllowance: number;

  private readonly runnable: Runnable;
  private lastBeat = performance.now();

  /** `beat` is called a few times a second, for as long as the submission goes on answering. */
  constructor(
    make: MakeRunnable,
    private readonly beat: () => void,
  ) {
    this.runnable = make(this.printout);
    this.stepAllowance = this.runnable.stepAllowance;
  }

  reset(isReplay: boolean): void {
    this.printout.startTest(isReplay);
    this.runnable.reset(isReplay);
  }

  call(method: string, args: (number | string)[]): number | string {
    if (performance.now() - this.lastBeat > BEAT_MS) {
      this.lastBeat = performance.now();
      this.beat();
    }
    return this.runnable.call(method, args);
  }

  printed(): string[] {
    return this.printout.take();
  }

  steps(): number {
    return this.runnable.steps();
  }

  heldBytes(): number {
    return this.runnable.heldBytes();
  }
}
