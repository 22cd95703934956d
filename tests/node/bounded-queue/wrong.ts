import { readFileSync } from "node:fs";

type Edit = [from: string, to: string];

export const source = (name: string) => readFileSync(`www/challenges/bounded-queue/${name}.ts`, "utf8");

/** The model solution, with these edits. */
export const edited = (...edits: Edit[]) =>
  edits.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The solution has no "${from}".`);
    return text.replace(from, to);
  }, source("solution"));

const FULL = "this.waiting.length >= this.options.capacity";
const IN_TIME = "waited + serviceMs <= timeoutMs";
const IS_CHECK = 'job.kind === "health"';
const SECONDS = "Math.ceil(this.options.retryAfterMs / 1000)";
const EXPIRE = "this.shed(entry.job);";

/** Each with the one requirement that it breaks. */
export const STARTER_BUGS: Record<string, [string, Edit]> = {
  "no-bound": ["length", [FULL, "false"]],
  "no-time-to-serve": ["age", [IN_TIME, "waited <= timeoutMs"]],
  "checks-wait": ["health", [IS_CHECK, "false"]],
  "no-retry-after": ["retry-after", ['"Retry-After": String(seconds)', ""]],
};

/** The mistake to be named, if any, the requirement broken, and the edit. */
export const WRONG_FIXES: [string | undefined, string, Edit][] = [
  ["one-too-many", "length", [FULL, FULL.replace(">=", ">")]],
  ["one-too-few", "serve", [FULL, `1 + ${FULL}`]],
  ["no-age-limit", "age", ["now() - entry.since", "0"]],
  ["stops-at-expired", "serve", [EXPIRE, `${EXPIRE} break;`]],
  ["newest-first", "serve", ["this.waiting.shift()", "this.waiting.pop()"]],
  ["checks-refused", "health", [IS_CHECK, `${IS_CHECK} && !(${FULL})`]],
  ["checks-take-places", "health", [FULL, `this.checks.length + ${FULL}`]],
  ["not-seconds", "retry-after", [SECONDS, "this.options.retryAfterMs"]],
  ["not-rounded-up", "retry-after", ["Math.ceil", "Math.round"]],
  ["not-rounded-up", "retry-after", ["Math.ceil", "Math.floor"]],
  ["not-rounded-up", "retry-after", ["Math.ceil", ""]],
  ["wrong-status", "retry-after", ["status: 503", "status: 429"]],
  ["silent-drop", "once", [EXPIRE, ""]],
  ["silent-drop", "once", ["this.shed(job);", "return;"]],
  ["second-too-many", "retry-after", ["Math.ceil", "1 + Math.floor"]],
  [undefined, "once", [EXPIRE, EXPIRE + EXPIRE]],
  [undefined, "age", [IN_TIME, "waited + serviceMs / 2 <= timeoutMs"]],
  [undefined, "serve", [IN_TIME, "waited + serviceMs * 2 <= timeoutMs"]],
  [
    undefined,
    "serve",
    [EXPIRE, `${EXPIRE} if ((this.shedCount = (this.shedCount ?? 0) + 1) % 64 === 0) break;`],
  ],
  [
    undefined,
    "serve",
    [
      FULL,
      `(this.isShedding = ${FULL} || this.isShedding && this.waiting.length > 0.95 * this.options.capacity)`,
    ],
  ],
  [
    undefined,
    "health",
    ["this.checks.push(job)", "this.checks.length < 128 ? this.checks.push(job) : this.shed(job)"],
  ],
  [undefined, "age", ["now() - entry.since", "entry.since ? now() - entry.since : 0"]],
  ["newest-first", "serve", ["this.waiting.push", "this.waiting.unshift"]],
  [undefined, "serve", [FULL, `${FULL} || this.waiting.length === 5 && job.id > 9 && job.id < 50`]],
];

/** What the message must say, and the edit. */
export const MALFORMED: [string, Edit][] = [
  ["does not export", ["export class", "class"]],
  ["needs both", ["next()", "take()"]],
  ["cannot be async", ["return undefined;", "return new Promise(() => {});"]],
  ["next() returned 1", ["return entry.job", "return entry.job.id"]],
  ["not an offered job", [EXPIRE, "this.shed(entry);"]],
  ["numeric status", ["status: 503", 'status: "503"']],
  ["queue is full", ["this.shed(job);", 'throw new Error("queue is full");']],
];
