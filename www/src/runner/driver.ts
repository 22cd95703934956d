// Runs inside the sandbox, beside the submission, and so can import only types. The submission may replace
// any global, so what the tests rely on is either plain syntax or saved here before it loads.
import type { Cause } from "#tools";

interface Limiter {
  take?: (key: string) => unknown;
}

interface Exports {
  TokenBucketLimiter?: new (options: {
    capacity: number;
    refillPerSecond: number;
    now: () => number;
  }) => Limiter;
}

/** What the host catches. It has the fields of an error, with the cause as the name. */
interface Refusal {
  name: Cause;
  message: string;
  stack: string;
}

const { stringify } = JSON;
const { isFinite } = Number;
const toText = String;

function plain(_: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...(value as Iterable<unknown>)];
  const unwritable = typeof value === "bigint" || (typeof value === "number" && !isFinite(value));
  return unwritable ? toText(value) : value;
}

function show(value: unknown): string {
  try {
    if (typeof value === "bigint") return `${toText(value)}n`;
    const isData = typeof value === "string" || (typeof value === "object" && !(value instanceof Error));
    return isData ? stringify(value, plain) : toText(value);
  } catch {
    return typeof value;
  }
}

function stackOf(thrown: unknown): string {
  try {
    const { stack } = thrown as { stack: unknown };
    return typeof stack === "string" ? stack : "";
  } catch {
    return "";
  }
}

/** `write` takes a line of console output, and says whether it wants more. */
export function createDriver(write: (line: string) => boolean) {
  let limiters: Record<number, { limiter: Limiter; clock: { now: number } }> = {};
  let count = 0;
  let exported: Exports = {};
  let loadedBefore = false;
  let listening = true;
  let wait = 0;
  let refusal: Refusal | undefined;

  function log(...values: unknown[]): void {
    if (listening) listening = write(values.map((v) => (typeof v === "string" ? v : show(v))).join(" "));
  }
  const assert = (holds: unknown, ...values: unknown[]) => {
    if (!holds) log(...values);
  };
  const console = new Proxy<Record<string | symbol, unknown>>(
    { assert },
    { get: (own, name) => own[name] ?? log },
  );
  Object.assign(globalThis, { console });

  function refuse(name: Cause, message = ""): never {
    refusal = { name, message, stack: "" };
    throw new Error();
  }

  /** Whatever the submission throws, the host gets three plain strings. */
  function guarded<A, B, C, Result>(work: (a: A, b: B, c: C) => Result) {
    return (a: A, b: B, c: C): Result => {
      try {
        return work(a, b, c);
      } catch (thrown) {
        // eslint-disable-next-line @typescript-eslint/only-throw-error -- the submission can tamper with `Error`
        throw refusal ?? { name: "exception", message: show(thrown), stack: stackOf(thrown) };
      }
    };
  }

  return {
    reset: guarded((load: (exports: Exports) => void) => {
      limiters = {};
      count = 0;
      exported = {};
      // What the module prints as it loads is shown once, not once for each test.
      const wasListening = listening;
      if (loadedBefore) listening = false;
      load(exported);
      if (loadedBefore) listening = wasListening;
      loadedBefore = true;
    }),

    create: guarded((capacity: number, refillPerSecond: number, now: number) => {
      const { TokenBucketLimiter } = exported;
      if (typeof TokenBucketLimiter !== "function") refuse("no-export");
      const clock = { now };
      const limiter = new TokenBucketLimiter({ capacity, refillPerSecond, now: () => clock.now });
      limiters[count++] = { limiter, clock };
    }),

    take: guarded((index: number, key: string, now: number) => {
      const made = limiters[index];
      if (typeof made?.limiter.take !== "function") refuse("no-take");
      made.clock.now = now;
      const answer = made.limiter.take(key);
      if (typeof answer !== "object" || answer === null) refuse("bad-answer", show(answer));
      const { allowed, retryAfterMs } = answer as Record<string, unknown>;
      if (typeof allowed !== "boolean")
        refuse("then" in answer ? "async-answer" : "bad-allowed", show(allowed));
      if (!isFinite(retryAfterMs)) refuse("bad-wait", show(retryAfterMs));
      wait = retryAfterMs as number;
      return allowed;
    }),

    /** The other half of the last answer: two primitives cross faster than an object. */
    lastWait: () => wait,
  };
}
