import { readFileSync } from "node:fs";
import { edit } from "../grade/model.ts";

export const STARTER = readFileSync("www/challenges/retry/starter.ts", "utf8");
export const SOLUTION = readFileSync("www/challenges/retry/solution.ts", "utf8");

export const CEILING = "Math.min(options.capMs, options.baseMs * 2 ** attempt)";
export const JITTER = "options.random() * ceiling";
export const HEADER = "(reply.retryAfter ?? 0) * 1000";
export const TOO_LATE = "options.now() + wait >= options.deadline";
export const WORTH_IT = "reply.status === 429 || reply.status >= 500";
export const SLEEP = "await options.sleep(wait);";

/** The model solution, with each text replaced by its new one. */
export const changed = (edits: Record<string, string>): string => edit(edits, SOLUTION);
