import type { OwnOutcome, Payoff, Report, Stop } from "#tools";

/** One seed unless told otherwise, so that a page and the command line give the same report. */
export const DEFAULT_SEED = 1;

interface Submitted {
  challenge: string;
  /** The submission's text, or why there is none to run. */
  source: string | Stop;
  /** The source as a compiler built it, which runs in its place. */
  built?: WebAssembly.Module;
}

export interface GradingJob extends Submitted {
  seed: number;
  /** Whether a pass should come with what the repair buys. */
  withPayoff?: boolean;
}

/** Sends a lab's arrivals, in seconds, to a limiter that is set to `limit` a minute. */
export interface LaneJob extends Submitted {
  limit: number;
  arrivals: Float64Array;
}

/** What a Worker is asked to do with a submission. */
export type Job = GradingJob | LaneJob;

export interface Graded {
  report: Report;
  /** After a pass, the ids of what would go wrong in production. */
  notes: string[];
  /** What the submission printed, a line for each call. */
  logs: string[];
  /** Whether it wrote more than the cap lets through. */
  logsCut: boolean;
  payoff?: Payoff;
}

export type Reply =
  /** First once the Worker has loaded, so that a slow download is not taken for a slow submission. */
  | { kind: "beat" }
  /** The verdict of a pass, which stands even if the probes for its notes never end. */
  | { kind: "passed"; graded: Graded }
  | { kind: "graded"; graded: Graded }
  | { kind: "played"; outcome: OwnOutcome }
  | { kind: "failed"; reason: unknown };
