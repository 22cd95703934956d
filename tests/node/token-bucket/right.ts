import { edit, MODEL, onCall } from "../grade/model.ts";

const integers = (number) => `export class TokenBucketLimiter {
  #debts = new Map(); #options;
  constructor(options) { this.#options = options; }
  take(key) {
    const token = ${number}(1e6), zero = ${number}(0), now = ${number}(this.#options.now());
    const gain = ${number}(Math.round(this.#options.refillPerSecond * 1e3));
    const [owed, since] = this.#debts.get(key) ?? [zero, now];
    let debt = owed - (now - since) * gain;
    if (debt < zero) debt = zero;
    const short = debt + token - ${number}(this.#options.capacity) * token;
    if (short > zero) return { allowed: false, retryAfterMs: Number(short) / Number(gain) };
    this.#debts.set(key, [debt + token, now]);
    return { allowed: true, retryAfterMs: -0 };
  }
}`;

const sweep = `for (const [name, other] of this.buckets) {
  if (other.tokens + (now - other.at) * rate / 1000 >= capacity) this.buckets.delete(name);
}`;

export const SCANS_ON_EVERY_CALL = onCall(sweep);
export const SWEEPS_NOW_AND_THEN = onCall(`if ((this.calls = (this.calls ?? 0) + 1) % 100 === 0) ${sweep}`);

export const RIGHT = {
  floats: MODEL,
  "micro-tokens": integers("Number"),
  BigInt: integers("BigInt"),
  "GCRA on the clock's own scale": `export class TokenBucketLimiter {
    private due = new Map<string, { at: number; burstAt: number; burst: number }>();
    constructor(private options: any) {}
    take(key: string) {
      const { capacity, refillPerSecond } = this.options, now = this.options.now();
      const interval = 1000 / refillPerSecond;
      let due = this.due.get(key);
      if (!due || due.at < now) this.due.set(key, (due = { at: now, burstAt: now, burst: 0 }));
      const early = due.burstAt === now
        ? (due.burst + 1 - capacity) * interval
        : due.at - now - (capacity - 1) * interval;
      if (early > 0) return { allowed: false, retryAfterMs: Math.ceil(early) };
      due.at += interval;
      due.burst++;
      return { allowed: true, retryAfterMs: 0 };
    }
  }`,
  "a sweep of full buckets every 100 calls": SWEEPS_NOW_AND_THEN,
  "a sweep of full buckets every second": onCall(
    `if (now - (this.swept ??= now) >= 1000) { this.swept = now; ${sweep} }`,
  ),
  "an epsilon and a spare millisecond": edit({
    ">= 1)": ">= 1 - 1e-9)",
    "Math.ceil(wait)": "Math.ceil(wait) + 1",
  }),
  "one answer object, with extra fields": edit({
    "/* made */": "this.answer = { note: 'extra' };",
    "return {": "return Object.assign(this.answer, {",
    ": 0 };": ": 0 });",
    "(wait) };": "(wait) });",
  }),
  "a BOM, CRLF and a shebang": `\uFEFF#!/usr/bin/env node\n${MODEL}`.replaceAll("\n", "\r\n"),
  "types, an enum, and the word import": `namespace Shapes { export type Key = string; }
    enum Cost { One = 1 }
    const words = { import: "import x from 'y'", namespace: 1 }; words.import; // import
    ${edit({ "export class": "class", "-= 1": "-= Cost.One" })}
    export { TokenBucketLimiter };`,
  "imports of types alone": `import type { A } from "./a"; import type B from "./b"; import type * as C from "./c";
    import { type D, type E as F } from "./d"; import { G } from "./g"
    export type { H } from "./h"; export { type I } from "./i"; type J = import("./j").J | G;
    ${MODEL}`,
  "structuredClone, and a key as bytes": onCall(
    "key = structuredClone(new Map([[1, new TextEncoder().encode(key).join()]])).get(1);",
  ),
  "every kind of loop, and members that are named like them": onCall(`let n = 0;
    const odd = { for(a) { return a; }, while: (a) => a }; class Odd { while(a) { return a; } for(a) { return a; } }
    outer: for (const a of [1, 2]) for (let b = 0; b < 9; b++) if (b) continue outer; else n++;
    if (n === 2) for (; n < 4; n++); else n = 99;
    do n++; while (n < 6)
    while (n < 8) n++;
    (async () => { for await (const a of []) a; })();
    if (odd.for(odd.while(new Odd().while(new Odd().for(n)))) !== 8) throw new Error(String(n));`),
  "globals replaced": `${MODEL}
    Number.isFinite = JSON.stringify = Array.prototype.push = Function.prototype.call = () => false;
    Object.prototype.then = 1;`,
};
