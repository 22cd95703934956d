import type { Payoff, Report, Stop } from "#tools";

/** One seed unless told otherwise, so that a page and the command line give the same report. */
export const DEFAULT_SEED = 1;

/** What a Worker is asked to grade. */
export interface Job {
  challenge: string;
  /** The submission's text, or why there is none to run. */
  source: string | Stop;
  seed: number;
  /** Whether a pass should come with what the repair buys. */
  withPayoff?: boolean;
  /** The source as a compiler built it, which runs in its place. */
  built?: WebAssembly.Module;
}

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
  | { kind: "failed"; reason: unknown };
