/** What a submission may use. `docs/limits.md` gives the reasons. */
export const LIMITS = {
  sourceBytes: 1_000_000,
  /** In one call from the tests. QuickJS counts a step at each function call and each jump. */
  steps: 5_000_000,
  /** Long tests are cut short as a grading comes near this many steps. */
  stepAllowance: 16_000_000,
  heapMebibytes: 32,
  stackKibibytes: 128,
  logLines: 200,
  logLineLength: 500,
  /** Last resorts, for time spent inside built-in functions, where steps are not counted. */
  callSeconds: 20,
  gradingSeconds: 180,
} as const;

/** What a submission's wall clock always reads, in seconds since 1970. */
export const PINNED_SECONDS = 1_780_000_000;
