import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Strings } from "../../www/src/base/strings.ts";
import { edit } from "./grade/model.ts";
import { grade } from "./mutants/in-process.ts";

const insertBefore = (place, code) => ({ [place]: `${code} ${place}` });
const insertAfter = (place, code) => ({ [place]: `${place} ${code}` });

/** What each last hint says to do to the starter, given the code after each of its colons. */
const FOLLOWING = {
  "token-bucket": {
    "shared-bucket": (field, body) => ({
      "private bucket?: Bucket;": field,
      "this.bucket ??= { tokens: this.options.capacity, refilledAt: this.options.now() };\n    return this.bucket;":
        body,
    }),
    "no-cap": (code) => ({ "bucket.tokens = bucket.tokens + earned;": code }),
    "lost-fractions": (code) => ({
      "const earned = Math.floor(seconds * this.options.refillPerSecond);": code,
    }),
    "wrong-wait": (code) => ({ "const missing = capacity - bucket.tokens;": code }),
  },
  retry: {
    "retries-final": (code) => ({ "return reply.status >= 400;": code }),
    "no-jitter": (code) => ({ "return ceiling;": code }),
    "no-cap": (code) => ({ "const ceiling = options.baseMs * 2 ** attempt;": code }),
    "ignores-retry-after": (code) => ({ "const wait = backoff(attempt, options);": code }),
    "no-deadline": (code) => insertBefore("await options.sleep", code),
  },
  "bounded-queue": {
    "no-bound": (code) => insertBefore("this.waiting.push", code),
    "no-time-to-serve": (code) => ({ "if (waited <= timeoutMs) return entry.job;": code }),
    "checks-wait": (field, offer, next) => ({
      ...insertAfter("export class BoundedQueue {", field),
      ...insertAfter("offer(job: Job): void {", offer),
      ...insertAfter("next(): Job | undefined {", next),
    }),
    "no-retry-after": (code) => ({ "headers: {}": `headers: {${code}}` }),
  },
};

async function hinted(id, language) {
  const strings = await Strings.load(language);
  strings.add(readFileSync(`www/challenges/${id}/last-hints/${language}.ftl`, "utf8"));
  const codeIn = (hint) => hint.split("\n").map((line) => line.slice(line.indexOf(": ") + 2));
  return Object.entries(FOLLOWING[id]).map(([bug, follow]) =>
    follow(...codeIn(strings.text(`hint-${bug}-line`))),
  );
}

describe.each(Object.keys(FOLLOWING))("%s", (id) => {
  const starter = readFileSync(`www/challenges/${id}/starter.ts`, "utf8");
  const bugs = Object.keys(FOLLOWING[id]);

  test.each([1, 2, 3])(
    "from any of the starter's bugs, following one more hint raises the mark, on seed %i",
    async (seed) => {
      const repairs = await hinted(id, "en");
      const scores = [];
      for (let repaired = 0; repaired < 2 ** bugs.length; repaired++) {
        const isRepaired = (_, bit) => repaired & (1 << bit);
        const source = repairs.filter(isRepaired).reduce((text, edits) => edit(edits, text), starter);
        const { score, mistakes, letters, status } = await grade(id, source, seed);
        scores.push(score);
        const left = bugs.filter((bug, bit) => !isRepaired(bug, bit));
        expect({ mistakes, letters, status }).toEqual({
          mistakes: left,
          letters: left.map((bug) => "ABCDE"[bugs.indexOf(bug)]),
          status: left.length ? "fail" : "pass",
        });
        bugs.forEach((bug, bit) => {
          if (isRepaired(bug, bit))
            expect(score, `${bug}, with ${left} left`).toBeGreaterThan(scores[repaired - (1 << bit)]);
        });
      }
    },
  );

  test("the hints give the same code in Portuguese", async () => {
    expect(await hinted(id, "pt-BR")).toEqual(await hinted(id, "en"));
  });
});

/** Every way of taking one choice for each part. */
const everyMix = (parts: Record<string, string[]>) =>
  Object.entries(parts).reduce(
    (mixes, [part, choices]) => mixes.flatMap((mix) => choices.map((choice) => ({ ...mix, [part]: choice }))),
    [{}],
  );

/** None keeps a balance, backs off, or keeps a line of waiting work. Each picks up what else it can. */
const STUBS = {
  "token-bucket": everyMix({
    forget: ["false", "now > s.at", "now >= s.at + gap", "now >= s.at + 1000"],
    allow: [
      "true",
      "false",
      "s.count < 1",
      "s.count < capacity",
      "s.count % 2 === 0",
      "s.count < capacity || now >= s.at + gap",
    ],
    wait: ["gap", "Math.max(1, s.at + gap - now)"],
  }).map(
    ({ forget, allow, wait }) => `export class TokenBucketLimiter {
      keys = new Map(); constructor(private o) {}
      take(key) {
        const now = this.o.now(), capacity = this.o.capacity, gap = 1000 / this.o.refillPerSecond;
        let s = this.keys.get(key);
        if (!s || ${forget}) this.keys.set(key, (s = { at: now, count: 0 }));
        const allowed = ${allow};
        s.count++;
        return { allowed, retryAfterMs: allowed ? 0 : ${wait} };
      }
    }`,
  ),
  retry: everyMix({
    calls: ["1", "2", "o.maxAttempts"],
    header: [
      "",
      "if (reply.retryAfter) break;",
      "wait = (reply.retryAfter ?? 0) * 1000;",
      "wait = (reply.retryAfter ?? 0) * 1000 + o.baseMs;",
    ],
    deadline: ["false", "o.now() + wait >= o.deadline", "o.deadline < Infinity"],
  }).map(
    ({ calls, header, deadline }) => `export async function retry(call, o) {
      let reply = await call();
      for (let n = 1; n < Math.min(o.maxAttempts, ${calls}) && (reply.status === 429 || reply.status >= 500); n++) {
        let wait = 0; ${header}
        if (${deadline}) break;
        await o.sleep(wait);
        reply = await call();
      }
      return reply;
    }`,
  ),
  "bounded-queue": everyMix({
    keep: [
      "false",
      "job.id === 1",
      "this.work.length === 0",
      "this.work.length < Math.min(3, this.o.capacity)",
    ],
    serve: ["true", "false", "waited === 0", "waited + this.o.serviceMs <= this.o.timeoutMs"],
  }).map(
    ({ keep, serve }) => `export class BoundedQueue {
      work = []; checks = []; constructor(private o) {}
      no(job) { this.o.refuse(job, { status: 503, headers: { "Retry-After": Math.ceil(this.o.retryAfterMs / 1000) } }); }
      offer(job) {
        if (job.kind === "health") this.checks.push(job);
        else if (${keep}) this.work.push({ job, at: this.o.now() });
        else this.no(job);
      }
      next() {
        if (this.checks.length) return this.checks.shift();
        const entry = this.work.shift(), waited = this.o.now() - entry?.at;
        return !entry || ${serve} ? entry?.job : this.no(entry.job);
      }
    }`,
  ),
};

test.each(Object.entries(STUBS))("no stub of %s earns over half", async (id, stubs) => {
  for (const stub of stubs) {
    const { status, score, requirements } = await grade(id, stub);
    expect(status, stub).toBe("fail");
    expect(score, stub).toBeLessThanOrEqual(requirements.length / 2);
  }
});
