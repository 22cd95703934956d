import type { JSException } from "quickjs-wasi";
import type { Stop } from "#tools";
import { LIMITS } from "../../limits.ts";

export const SUBMISSION_FILE = "submission.ts";
export const STACK: Stop = { cause: "stack", limit: LIMITS.stackKibibytes };

const DETAIL_LENGTH = 300;
const OUT_OF_MEMORY = /^(InternalError: |RangeError: )?(out of memory|string too long|invalid string length)/;
const OUT_OF_STACK = "RangeError: Maximum call stack size exceeded";
/** What the sandbox lacks on purpose, and a learner may well reach for. */
const TIMERS = /^(set|clear)(Timeout|Interval|Immediate)$|^requestAnimationFrame$/;
const SYSTEM =
  /^(process|require|module|fetch|crypto|Buffer|AbortController|AbortSignal|window|self|global|document|localStorage|Deno|Bun)$/;

/** What an exception from the VM means. Without one, the VM itself has failed. */
export function explain(error?: JSException): Stop {
  if (!error) return { cause: "crash" };
  const line = submissionLine(error.stack);
  const detail = error.message.slice(0, DETAIL_LENGTH);
  if (OUT_OF_MEMORY.test(detail)) return { cause: "memory", limit: LIMITS.heapMebibytes, line };
  if (detail === OUT_OF_STACK) return { ...STACK, line };
  if (error.name === "contract") {
    const [kind = ""] = detail.split(" ", 1);
    return { cause: "contract", kind, detail: detail.slice(kind.length + 1), line };
  }
  const missing = /^ReferenceError: (\w+) is not defined$/.exec(detail)?.[1] ?? "";
  if (TIMERS.test(missing)) return { cause: "no-timers", detail: missing, line };
  if (SYSTEM.test(missing)) return { cause: "no-system", detail: missing, line };
  return { cause: error.name === "SyntaxError" ? "syntax" : "exception", detail, line };
}

export function submissionLine(stack = ""): number | undefined {
  const line = new RegExp(`${SUBMISSION_FILE}:(\\d{1,7})`).exec(stack)?.[1];
  return line ? Number(line) : undefined;
}
