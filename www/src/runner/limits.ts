/** What a submission may use in one grading. `docs/limits.md` says how the step budget was set. */
export const LIMITS = {
  sourceBytes: 1_000_000,
  /** QuickJS counts a step at each function call and each jump. */
  steps: 15_000_000,
  heapMebibytes: 32,
  stackKibibytes: 128,
  logLines: 200,
  logLineLength: 500,
  /** A last resort, for time spent inside built-in functions, where steps are not counted. */
  watchdogSeconds: 20,
} as const;
