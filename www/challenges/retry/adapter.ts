import type { Adapt } from "../../src/runner/driver.ts";

interface Case {
  maxAttempts: number;
  baseMs: number;
  capMs: number;
  start: number;
  deadline: number | null;
  replies: { status: number; retryAfter: number | null; takesMs: number }[];
}

type Retry = (call: () => Promise<unknown>, options: object) => unknown;

/** Each client has a clock of its own, in milliseconds from the start. */
interface Client {
  seen: { calls: number[]; ended: number; status?: number; badSleep?: [number, string]; drew: boolean };
  timers: { at: number; wake: () => void }[];
  time: number;
  outcome?: { returned: unknown } | { thrown: unknown } | "stopped";
}

const { parse, stringify } = JSON;
const { isFinite } = Number;
/** Stands in for an endless sleep, which JSON cannot hold. */
const LONGEST_SLEEP_MS = 1e15;

function launch(retry: Retry, { start, deadline, replies, ...limits }: Case, draws: number[]): Client {
  const client: Client = { seen: { calls: [], ended: 0, drew: false }, timers: [], time: 0 };
  const { seen, timers } = client;
  let drawn = 0;

  const pause = (ms: number) => new Promise<void>((wake) => timers.push({ at: client.time + ms, wake }));

  async function call() {
    // Two calls too many tell an off-by-one from a loop with no end.
    if (!client.outcome && seen.calls.push(client.time) > limits.maxAttempts + 1) client.outcome = "stopped";
    const reply = replies[seen.calls.length - 1] ?? replies[replies.length - 1];
    if (client.outcome || !reply) return new Promise(() => undefined);
    const { status, retryAfter, takesMs } = reply;
    if (takesMs > 0) await pause(takesMs);
    return retryAfter === null ? { status } : { status, retryAfter };
  }

  const options = {
    ...limits,
    deadline: start + (deadline ?? Infinity),
    now: () => start + client.time,
    sleep(ms: unknown) {
      if (typeof ms === "number" && ms >= 0) return pause(ms < LONGEST_SLEEP_MS ? ms : LONGEST_SLEEP_MS);
      seen.badSleep ??= [seen.calls.length, typeof ms === "string" ? stringify(ms) : String(ms)];
      return pause(0);
    },
    random() {
      seen.drew = true;
      return draws[drawn++ % draws.length];
    },
  };
  Promise.resolve(retry(call, options)).then(
    (returned: unknown) => (client.outcome ??= { returned }),
    (thrown: unknown) => (client.outcome ??= { thrown }),
  );
  return client;
}

export const adapt: Adapt = ({ retry }, refuse) => {
  let clients: Client[] = [];

  function observe({ seen, outcome, time }: Client): Client["seen"] {
    seen.ended = time;
    if (typeof outcome !== "object") return seen;
    if ("thrown" in outcome) throw outcome.thrown;
    if (seen.calls.length === 0) return refuse("no-call");
    const status = (outcome.returned as { status?: number } | null | undefined)?.status;
    return isFinite(status) ? { ...seen, status } : refuse("bad-answer", outcome.returned);
  }

  return {
    start(order: string) {
      if (typeof retry !== "function") return refuse("no-export");
      const [settings, draws] = parse(order) as [Case, number[][]];
      clients = draws.map((own) => launch(retry as Retry, settings, own));
      return 0;
    },

    /** Moves each unfinished client's clock to its next timer, and says how many there were. */
    turn() {
      let woken = 0;
      for (const client of clients) {
        if (client.outcome) continue;
        if (client.timers.length > 1) client.timers.sort((a, b) => a.at - b.at);
        const timer = client.timers.shift() ?? refuse("never-settles");
        client.time = timer.at;
        timer.wake();
        woken++;
      }
      return woken;
    },

    report: () => stringify(clients.map(observe)),
  };
};
