import type { Adapt } from "../../src/runner/driver.ts";

interface Queue {
  offer?: (job: { id: number; kind: string }) => unknown;
  next?: () => unknown;
}

/** The options, the clock's start, and each call after its pause. */
type Plan = [[number, number, number, number], number, [number, number][]];

const { parse, stringify } = JSON;
const { isFinite, isInteger } = Number;
const { entries } = Object;
/** In the order of Rust's `Call`. Any other is `next()`. */
const KINDS = ["work", "health"];

const fieldsOf = (value: unknown) => (value ?? {}) as Record<string, unknown>;

export const adapt: Adapt = ({ BoundedQueue }, refuse) => ({
  run(plan: string) {
    if (typeof BoundedQueue !== "function") return refuse("no-export");
    const [[capacity, timeoutMs, serviceMs, retryAfterMs], start, calls] = parse(plan) as Plan;
    let now = start;
    let offered = 0;
    let refusals: [unknown, unknown][] = [];

    function idOf(job: unknown, kind: string): unknown {
      const { id } = fieldsOf(job);
      return isInteger(id) && (id as number) >= 1 && (id as number) <= offered ? id : refuse(kind, job);
    }

    function observe([job, response]: [unknown, unknown]) {
      const id = idOf(job, "bad-job");
      const { status, headers } = fieldsOf(response);
      if (!isFinite(status)) return refuse("bad-response", response);
      const value = entries(fieldsOf(headers)).find(([name]) => name.toLowerCase() === "retry-after")?.[1];
      if (value === undefined) return [id, status, null];
      if (typeof value !== "string" && typeof value !== "number") return refuse("bad-response", response);
      return [id, status, String(value).trim().slice(0, 40)];
    }

    const queue = new (BoundedQueue as new (options: object) => Queue)({
      capacity,
      timeoutMs,
      serviceMs,
      retryAfterMs,
      now: () => now,
      refuse: (job: unknown, response: unknown) => void refusals.push([job, response]),
    });

    return stringify(
      calls.map(([pause, call]) => {
        if (typeof queue.offer !== "function" || typeof queue.next !== "function") return refuse("no-method");
        now += pause;
        refusals = [];
        const kind = KINDS[call];
        const answer = kind ? queue.offer({ id: ++offered, kind }) : queue.next();
        if (typeof fieldsOf(answer).then === "function") return refuse("async");
        const isIdle = kind !== undefined || answer === undefined || answer === null;
        return [isIdle ? null : idOf(answer, "bad-next"), refusals.map(observe)];
      }),
    );
  },
});
