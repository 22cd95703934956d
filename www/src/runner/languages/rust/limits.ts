/** What a Rust submission may use, beside the limit on any file's size. */
export const RUST_LIMITS = {
  /** Of processor time, which neither a busy machine nor a suspended command uses up. */
  compilerSeconds: 30,
  /** A last resort, and the only limit on Windows. Time in which the command is suspended is not counted. */
  compilerWaitSeconds: 600,
  compilerMebibytes: 1024,
  /** For one call. A step is a function's entry, a loop's turn, or 64 bytes copied. */
  steps: 50_000_000,
  /** For one grading. Past it, long tests are cut short, and nothing fails. */
  stepAllowance: 500_000_000,
  memoryMebibytes: 32,
  stackKibibytes: 1024,
  compilerLines: 60,
  lineLength: 300,
} as const;
