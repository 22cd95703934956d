import { CEILING, changed, HEADER, JITTER, SLEEP, TOO_LATE } from "./model.ts";

export const RIGHT: Record<string, string> = {
  "recursive, rounded down, the larger of header and jitter": `
    export async function retry(call, o, made = 1) {
      const reply = await call();
      if (![429, 500, 502, 503, 504].includes(reply.status) || made === o.maxAttempts) return reply;
      const jitter = Math.floor(o.random() * Math.min(o.capMs, o.baseMs * Math.pow(2, made - 1)));
      const wait = Math.max(jitter, 1000 * (reply.retryAfter || 0));
      if (wait >= o.deadline - o.now()) return reply;
      await o.sleep(wait);
      return retry(call, o, made + 1);
    }`,
  "promise chain, a running ceiling, from the top, rounded up": `
    export const retry = (call, { maxAttempts, baseMs, capMs, deadline, now, sleep, random }) =>
      new Promise((resolve) => {
        const go = (left, ceiling) => call().then((reply) => {
          const wait = reply.retryAfter === undefined ? Math.ceil((1 - random()) * ceiling) : reply.retryAfter * 1e3;
          const hopeful = reply.status > 499 || reply.status == 429;
          if (hopeful && left && now() + wait < deadline) sleep(wait).then(() => go(left - 1, Math.min(capMs, 2 * ceiling)));
          else resolve({ ...reply });
        });
        go(maxAttempts - 1, baseMs);
      });`,
  "a generator of waits, with a spare draw": `
    function* waits(o) {
      for (let n = 0; n < o.maxAttempts - 1; n++) {
        o.random();
        yield Math.round(o.random() * Math.min(o.capMs, o.baseMs * (1 << Math.min(n, 20))));
      }
    }
    export async function retry(call, o) {
      let reply = await call();
      for (const jitter of waits(o)) {
        const due = o.now() + jitter + (reply.retryAfter ?? 0) * 1000;
        if ((reply.status < 500 && reply.status !== 429) || due >= o.deadline) break;
        await o.sleep(due - o.now());
        reply = await call();
      }
      return reply;
    }`,
  "two draws in each wait, slept in two halves": changed({
    [JITTER]: "((options.random() + options.random()) % 1) * ceiling",
    [SLEEP]: "await options.sleep(wait / 2); await options.sleep(wait / 2);",
  }),
  "a large draw modulo the ceiling": changed({
    [JITTER]: "Math.floor(options.random() * 2 ** 32) % ceiling",
  }),
  "draws until one is under the ceiling": changed({
    [`return ${JITTER};`]: `for (;;) { const wait = options.random() * 2 ** Math.ceil(Math.log2(ceiling)); if (wait <= ceiling) return wait; }`,
  }),
  "sleeps in slices of 50 ms": changed({
    [SLEEP]: "for (let left = wait; left > 0; left -= 50) await options.sleep(Math.min(left, 50));",
  }),
  "shortens a wait that would pass the deadline": changed({
    "const wait =": "let wait =",
    [`if (${TOO_LATE})`]: `wait = Math.max(${HEADER}, Math.min(wait, options.deadline - options.now() - 1)); if (${TOO_LATE})`,
  }),
  "gives up unless the longest wait fits": changed({
    [TOO_LATE]: `options.now() + ${HEADER} + ${CEILING} + 0.0005 >= options.deadline`,
  }),
};
