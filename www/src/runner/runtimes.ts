/** Written by the build. A language that needs a run-time is in this copy of the course only if it is listed. */
export const RUNTIMES_FILE = "data/runtimes.json";

export interface Listed {
  /** From the site's root. */
  file: string;
  bytes: number;
}

export interface Runtimes {
  python?: Listed;
}
