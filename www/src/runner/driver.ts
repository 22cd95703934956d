// Runs inside the sandbox, beside the submission, and so can import only types. The submission may replace
// any global, so what the tests rely on is either plain syntax or saved here before it loads.
import type { Cause } from "#tools";

type Exports = Record<string, unknown>;
type Method = (...args: never[]) => number | string;

/**
 * What a challenge's `adapter.ts` exports as `adapt`: it turns a fresh copy of the submission into the methods that the
 * Rust tests call. It runs in the sandbox too. `refuse` ends the grading with that kind of `fault-contract` message.
 */
export type Adapt = (
  exported: Exports,
  refuse: (kind: string, culprit?: unknown) => never,
) => Record<string, Method>;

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
export function createDriver(write: (line: string) => boolean, adapt: Adapt) {
  let methods: Record<string, Method> = {};
  let loadedBefore = false;
  let listening = true;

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

  function refuse(kind: string, culprit?: unknown): never {
    refusal = {
      name: "contract",
      message: `${kind} ${show(culprit)}`,
      stack: culprit instanceof Error ? stackOf(culprit) : "",
    };
    throw new Error();
  }

  /** Whatever the submission throws, the host gets three plain strings. */
  function described(thrown: unknown): Refusal {
    return refusal ?? { name: "exception", message: show(thrown), stack: stackOf(thrown) };
  }

  /* eslint-disable @typescript-eslint/only-throw-error -- the submission can tamper with `Error` */
  return {
    reset(load: (exports: Exports) => void) {
      try {
        const exported: Exports = {};
        // What the module prints as it loads is shown once, not once for each test.
        const wasListening = listening;
        if (loadedBefore) listening = false;
        load(exported);
        if (loadedBefore) listening = wasListening;
        loadedBefore = true;
        methods = adapt(exported, refuse);
      } catch (thrown) {
        throw described(thrown);
      }
    },

    /** Takes up to four arguments. */
    method: (name: string) => (a: never, b: never, c: never, d: never) => {
      try {
        return methods[name]?.(a, b, c, d);
      } catch (thrown) {
        throw described(thrown);
      }
    },
  };
}
