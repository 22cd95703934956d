/** What a Rust submission may use, beside the limit on any file's size. */
export const RUST_LIMITS = {
  compilerSeconds: 30,
  /** For one whole grading. Wasm counts no steps, so this is what ends an endless loop. */
  runSeconds: 5,
  memoryMebibytes: 32,
  stackKibibytes: 1024,
  compilerLines: 60,
  lineLength: 300,
} as const;
