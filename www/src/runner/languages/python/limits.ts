/** What a Python submission may use, beside the limit on any file's size. */
export const PYTHON_LIMITS = {
  /** For one call. A step is an entry to a function of the interpreter, or a turn of one of its loops. */
  steps: 150_000_000,
  /** For one grading. Past it, long tests are cut short, and nothing fails. */
  stepAllowance: 300_000_000,
  heapMebibytes: 32,
  /** CPython's own default. */
  callDepth: 1000,
} as const;

/** The memory can grow this far past the heap. That it has grown is what no submission can hide. */
export const HEAP_MARGIN_BYTES = 4 * 2 ** 20;
