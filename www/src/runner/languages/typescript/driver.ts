// Runs inside the sandbox, beside the submission, and so can import only types. The submission may replace
// any global, so what the tests rely on is either plain syntax or saved here before it loads.
import type { Cause } from "#tools";

type Exports = Record<string, unknown>;
type Method = (...args: never[]) => number | string;

/**
 * What a challenge's `adapter.ts` exports as `adapt`: it turns a fresh copy of the submission into the methods that the
 * Rust tests call. It runs in the sandbox too. `refuse` ends the grading with that kind of `fault-contract` message,
 * and `describe` writes a value so that it cannot be taken for another.
 */
export type Adapt = (
  exported: Exports,
  refuse: (kind: string, culprit?: unknown) => never,
  describe: (value: unknown) => string,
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
const tagOf = (value: object) => Object.prototype.toString.call(value);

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

/** JSON would show an object as its `toJSON` or the value that it boxes, and a BigInt as a string. */
function literal(this: Record<string, unknown>, key: string): unknown {
  const value = this[key];
  if (typeof value === "function") return "[function]";
  if (typeof value === "bigint") return `[${show(value)}]`;
  const kind = typeof value === "object" && value !== null ? tagOf(value) : "";
  return ["", "[object Object]", "[object Array]"].includes(kind) ? plain(key, value) : kind;
}

function describe(value: unknown): string {
  if (typeof value === "function") return "[function]";
  if (typeof value !== "object" || value === null) return show(value);
  try {
    return stringify(value, literal).replace(/"(\[(?:function|-?\d+n|object \w+)\])"/g, "$1");
  } catch {
    return "[object]";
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
  let listening = true;
  let isReplay = false;
  /** Each loop of the submission writes its line here. An interrupted QuickJS knows only where it last made a call. */
  const loop = { line: 0 };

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
      message: `${kind} ${describe(culprit)}`,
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
    loop,

    load(module: (exports: Exports, loop: object) => void, replay: boolean) {
      try {
        const exported: Exports = {};
        isReplay = replay;
        module(exported, loop);
        methods = adapt(exported, refuse, describe);
      } catch (thrown) {
        throw described(thrown);
      }
    },

    /** A method takes up to five arguments. */
    call(name: string, a: never, b: never, c: never, d: never, e: never) {
      try {
        // A replay has a cap on the lines of each call, not on them all.
        listening ||= isReplay;
        loop.line = 0;
        return methods[name]?.(a, b, c, d, e);
      } catch (thrown) {
        throw described(thrown);
      }
    },
  };
}
