import type { Adapt } from "../../src/runner/languages/typescript/driver.ts";

interface Queue {
  offer?: (job: { id: number; kind: string }) => unknown;
  next?: () => unknown;
}

const { stringify } = JSON;
const { isFinite, isInteger } = Number;
const { keys } = Object;
/** In the order of Rust's `Call`. Any other is `next()`. */
const KINDS = ["work", "health"];

const fieldsOf = (value: unknown) => (value ?? {}) as Record<string, unknown>;

export const adapt: Adapt = ({ BoundedQueue }, refuse) => {
  let queue: Queue = {};
  let now = 0;
  let offered = 0;
  /** The jobs and responses of this call, in turn. */
  const refusals: unknown[] = [];
  let last: { status?: unknown; name: string; value?: unknown; text: string } = { name: "", text: "" };

  function idOf(job: unknown, kind: string): number {
    const { id } = fieldsOf(job);
    return isInteger(id) && (id as number) >= 1 && (id as number) <= offered
      ? (id as number)
      : refuse(kind, job);
  }

  /** A refusal's status and `Retry-After`. Nearly all are the same as the last, and those are not read again. */
  function observe(response: unknown): string {
    const { status, headers } = fieldsOf(response);
    const fields = fieldsOf(headers);
    if (last.text && status === last.status && fields[last.name] === last.value) return last.text;
    if (!isFinite(status)) return refuse("bad-response", response);
    const name = keys(fields).find((key) => key.toLowerCase() === "retry-after") ?? "";
    const value = name ? fields[name] : undefined;
    if (value === undefined) return `${String(status)},null`;
    if (typeof value !== "string" && typeof value !== "number") return refuse("bad-response", response);
    last = { status, name, value, text: `${String(status)},${stringify(String(value).trim().slice(0, 40))}` };
    return last.text;
  }

  return {
    create(capacity: number, timeoutMs: number, serviceMs: number, retryAfterMs: number, start: number) {
      if (typeof BoundedQueue !== "function") return refuse("no-export");
      now = start;
      queue = new (BoundedQueue as new (options: object) => Queue)({
        capacity,
        timeoutMs,
        serviceMs,
        retryAfterMs,
        now: () => now,
        refuse: (job: unknown, response: unknown) => void refusals.push(job, response),
      });
      return 0;
    },

    /** Gives the id handed out, or 0. If there were refusals, that and they are written as JSON. */
    step(call: number, at: number) {
      if (typeof queue.offer !== "function" || typeof queue.next !== "function") return refuse("no-method");
      now = at;
      refusals.length = 0;
      const kind = KINDS[call];
      const answer = kind ? queue.offer({ id: ++offered, kind }) : queue.next();
      const isEmpty = answer === undefined || answer === null;
      if (!isEmpty && typeof fieldsOf(answer).then === "function") return refuse("async");
      const served = kind || isEmpty ? 0 : idOf(answer, "bad-next");
      if (refusals.length === 0) return served;
      let list = "";
      for (let index = 0; index < refusals.length; index += 2)
        list += `${index ? "," : ""}[${idOf(refusals[index], "bad-job")},${observe(refusals[index + 1])}]`;
      return `[${served},[${list}]]`;
    },
  };
};
