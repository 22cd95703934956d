import type { Adapt } from "../../src/runner/languages/typescript/driver.ts";

interface Case {
  maxAttempts: number;
  baseMs: number;
  capMs: number;
  start: number;
  deadline: number | null;
  replies: { status: number; retryAfter: number | null; takesMs: number }[];
}

/** As in Rust, which works out the same numbers. */
interface Draws {
  seed: number;
  steady: number | null;
}

type Retry = (call: () => Promise<unknown>, options: object) => unknown;

/** Rust's `Conduct`. */
interface Seen {
  calls: number[];
  drawn: number[];
  draws: number;
  clockReads: number;
  hasSlept: boolean;
  ended: number;
  status?: number;
  badSleep?: [number, string];
}

/** Each client has a clock of its own, in milliseconds from the start. */
interface Client {
  seen: Seen;
  timers: { at: number; wake: () => void }[];
  time: number;
  /** Since its last call. */
  sleeps: number;
  outcome?: { returned: unknown } | { thrown: unknown } | "stopped";
}

const { parse, stringify } = JSON;
const { isFinite } = Number;
const MULTIPLIER = 48_271;
const MODULUS = 2_147_483_647;
/** Stands in for an endless sleep, which JSON cannot hold. */
const LONGEST_SLEEP_MS = 1e15;
/** A wait of more sleeps than this is looked at, to see whether it is going anywhere. */
const MANY_SLEEPS = 20_000;
/** A loop that draws until it likes the number would never end on a draw that is always the same. */
const MOST_STEADY_DRAWS = 100;

export const adapt: Adapt = ({ retry }, refuse, describe) => {
  let clients: Client[] = [];
  let current: Case;

  const replyTo = (call: number) => current.replies[call] ?? current.replies[current.replies.length - 1];

  /** A client that is `heard` gets even an instant reply a turn later, so that what it prints falls between calls. */
  function launch({ seed, steady }: Draws, isHeard: boolean): Client {
    const { start, deadline, maxAttempts, baseMs, capMs } = current;
    const client: Client = {
      seen: { calls: [], drawn: [], draws: 0, clockReads: 0, hasSlept: false, ended: 0 },
      timers: [],
      time: 0,
      sleeps: 0,
    };
    const { seen, timers } = client;
    let drawnByLastCall = 0;
    let state = seed;

    const pause = (ms: number) => new Promise<void>((wake) => timers.push({ at: client.time + ms, wake }));

    async function call() {
      const reply = replyTo(seen.calls.length);
      if (!client.outcome) {
        seen.drawn.push((drawnByLastCall = seen.draws));
        client.sleeps = 0;
        // Two calls too many tell an off-by-one from a loop with no end.
        if (seen.calls.push(client.time) > maxAttempts + 1) client.outcome = "stopped";
      }
      if (client.outcome || !reply) return new Promise(() => undefined);
      const { status, retryAfter, takesMs } = reply;
      if (takesMs > 0 || isHeard) await pause(takesMs);
      return retryAfter === null ? { status } : { status, retryAfter };
    }

    const options = {
      maxAttempts,
      baseMs,
      capMs,
      deadline: start + (deadline ?? Infinity),
      now() {
        seen.clockReads++;
        return start + client.time;
      },
      sleep(ms: unknown) {
        client.sleeps++;
        seen.hasSlept ||= typeof ms === "number" && ms > 0;
        if (typeof ms === "number" && ms >= 0) return pause(ms < LONGEST_SLEEP_MS ? ms : LONGEST_SLEEP_MS);
        seen.badSleep ??= [seen.calls.length, describe(ms)];
        return pause(0);
      },
      random() {
        state = (state * MULTIPLIER) % MODULUS;
        const isInsistent = seen.draws++ - drawnByLastCall >= MOST_STEADY_DRAWS;
        return steady === null || isInsistent ? (state - 1) / MODULUS : steady;
      },
    };
    Promise.resolve((retry as Retry)(call, options)).then(
      (returned: unknown) => (client.outcome ??= { returned }),
      (thrown: unknown) => (client.outcome ??= { thrown }),
    );
    return client;
  }

  /** Sleeping in slices is fine, for as long as the wait could still be right. */
  function checkLongWait(client: Client): void {
    const { calls } = client.seen;
    const reply = replyTo(calls.length - 1);
    const waited = client.time - (calls[calls.length - 1] ?? 0) - (reply?.takesMs ?? 0);
    const isOverdue = waited > (reply?.retryAfter ?? 0) * 1000 + current.capMs + 1;
    const isStill = waited < client.sleeps / 100;
    if (isStill || (isOverdue && calls.length <= 1 && !reply?.retryAfter)) refuse("endless");
    if (isOverdue) client.outcome = "stopped";
  }

  function observe({ seen, outcome, time }: Client): Seen {
    seen.ended = time;
    if (typeof outcome === "object" && "thrown" in outcome) throw outcome.thrown;
    if (seen.calls.length === 0) return refuse("no-call");
    if (typeof outcome !== "object") return seen;
    const status = (outcome.returned as { status?: number } | null | undefined)?.status;
    return isFinite(status) ? { ...seen, status } : refuse("bad-answer", outcome.returned);
  }

  return {
    start(order: string) {
      if (typeof retry !== "function") return refuse("no-export");
      const [settings, draws, isHeard] = parse(order) as [Case, Draws[], boolean];
      current = settings;
      clients = draws.map((own) => launch(own, isHeard));
      return clients.length;
    },

    /** Moves each unfinished client's clock to its next timer, and says how many there were. */
    turn() {
      let woken = 0;
      for (const client of clients) {
        if (client.sleeps > MANY_SLEEPS && !client.outcome) checkLongWait(client);
        if (client.outcome) continue;
        if (client.timers.length > 1) client.timers.sort((a, b) => a.at - b.at);
        const timer = client.timers.shift() ?? refuse("never-settles");
        client.time = timer.at;
        timer.wake();
        woken++;
      }
      return woken;
    },

    /** When the first client made this call, or -1 if it has not. */
    callAt: (call: number) => clients[0]?.seen.calls[call] ?? -1,

    report: () => stringify(clients.map(observe)),
  };
};
