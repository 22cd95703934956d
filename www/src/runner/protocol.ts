import type { LoadOutcome, OwnOutcome, Report, Stop } from "#tools";
import type { CodeLanguage } from "./languages/catalogue.ts";
import type { Runtime } from "./languages/python/runtime.ts";

/** One seed unless told otherwise, so that a page and the command line give the same report. */
export const DEFAULT_SEED = 1;

/** For each language, what its host needs besides the source. It is made outside the Worker, and shared between them. */
export interface Prepared {
  typescript: undefined;
  python: Runtime;
  /** The source as the compiler built it. */
  rust: WebAssembly.Module;
}

/** A file that is ready to run. */
export interface Program<Language extends CodeLanguage = CodeLanguage> {
  language: Language;
  /** What a traceback calls it. */
  fileName: string;
  source: string;
  prepared: Prepared[Language];
}

interface Submitted {
  challenge: string;
  /** Or why there is none to run. */
  program: Program | Stop;
}

export interface GradingJob extends Submitted {
  seed: number;
}

/** Sends a lab's arrivals, in seconds, to a limiter that is set to `limit` a minute. */
export interface LaneJob extends Submitted {
  limit: number;
  arrivals: Float64Array;
}

/** Puts the submission to work in its challenge's system. */
export interface LoadJob extends Submitted {
  isUnderLoad: true;
}

/** What a Worker is asked to do with a submission. */
export type Job = GradingJob | LaneJob | LoadJob;

export interface Graded {
  report: Report;
  /** After a pass, the ids of what would go wrong in production. */
  notes: string[];
  /** What the submission printed, a line for each call. */
  logs: string[];
  /** Whether it wrote more than the cap lets through. */
  logsCut: boolean;
}

export type Reply =
  /** First once the Worker has loaded, so that a slow download is not taken for a slow submission. */
  | { kind: "beat" }
  /** The verdict of a pass, which stands even if the probes for its notes never end. */
  | { kind: "passed"; graded: Graded }
  | { kind: "graded"; graded: Graded }
  | { kind: "played"; outcome: OwnOutcome | LoadOutcome }
  | { kind: "failed"; reason: unknown };
