import type { Report } from "#tools";

/** What a Worker is asked to grade. */
export interface Job {
  challenge: string;
  source: string;
  seed: number;
}

export interface Graded {
  report: Report;
  /** What the submission wrote to `console`, a line for each call. */
  logs: string[];
  /** Whether it wrote more than the cap lets through. */
  logsCut: boolean;
}
