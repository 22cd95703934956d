// A submission at work in its challenge's system, against the simulator's own policies and against arithmetic.

import { describe, expect, test } from "vitest";
import { goodput } from "./grade/command.ts";
import { edit } from "./grade/model.ts";
import { solutionIn, starterIn } from "./languages/sources.ts";
import { programOf, underLoad } from "./mutants/in-process.ts";

const simulate = (scenario) =>
  JSON.parse(
    goodput(["simulate", "a.json", "--format", "json"], {
      "a.json": JSON.stringify({ version: 1, seed: 1, ...scenario }),
    }).stdout,
  );

const WORKERS = { workers: 4, service: { kind: "log_normal", mean_ms: 200, sigma: 0.4 } };
const rush = (per_second, peak_per_second) => ({
  kind: "spike",
  per_second,
  peak_per_second,
  at_seconds: 5,
  for_seconds: 12,
});
const atServer = (clients, server) =>
  simulate({ seconds: 26, clients, policy: { timeout_ms: 2000 }, server: { ...WORKERS, ...server } });

const polite = ["ada", "ben", "cho", "dev"].map((name) => ({
  name,
  arrivals: { kind: "poisson", per_second: 2 },
}));
const limited = atServer([...polite, { name: "eve", arrivals: rush(2, 60) }], {
  limit: { kind: "token_bucket", per_second: 6, capacity: 10, per_client: true },
});
const bounded = atServer([{ name: "visitors", arrivals: rush(12, 40) }], {
  queue: { capacity: 20, max_age_ms: 1500 },
});
const herds = [1, 2, 3, 4, 5].map((seed) =>
  simulate({
    seed,
    seconds: 20,
    arrivals: { kind: "bursts", size: 1000 },
    policy: { retry: { attempts: 12, backoff: { kind: "full_jitter", base_ms: 100, cap_ms: 1000 } } },
    server: { workers: 100, max_in_flight: 100, service: { kind: "constant", mean_ms: 50 } },
  }),
);

describe.each(["typescript", "python"])("in %s", (language) => {
  const run = (id, source) => underLoad(id, programOf(id, language, source));
  const figures = async (id, source = solutionIn(language, id)) =>
    (await run(id, source)).played.summary.args;

  test.each([
    ["token-bucket", limited],
    ["bounded-queue", bounded],
  ])(
    "the model solution of %s does what the simulator's policy does, request for request",
    async (id, requests) => {
      const { offered, served, refused, late, left } = await figures(id);
      expect({ offered, served, refused }).toEqual({
        offered: requests.offered,
        served: requests.completed,
        refused: requests.rejected,
      });
      expect(served + refused + late + left).toBe(offered);
    },
  );

  test("the model retry loop costs what the simulator's full jitter does", async () => {
    const { served, calls } = await figures("retry");
    const expected = herds.reduce((sum, { layers }) => sum + layers[0].attempts, 0) / herds.length;
    expect(served).toBe(1000);
    // Its draws are others, and runs differ by about 1%.
    expect(Math.abs(calls / expected - 1)).toBeLessThan(0.03);
  });

  test("the starter's clients come back in waves, and a hundred get in from each", async () => {
    // Ten waves, of 1,000 down to 100. The last comes after 100 + 200 + … + 25,600 ms, and takes 50 more.
    expect(await figures("retry", starterIn(language, "retry"))).toEqual({
      served: 1000,
      lost: 0,
      calls: 5500,
      peak: 900,
      finish: { ms: 51_150 },
    });
  });

  test("the starters do worse than the model solutions, on the same arrivals", async () => {
    const [starter, model] = [
      await figures("token-bucket", starterIn(language, "token-bucket")),
      await figures("token-bucket"),
    ];
    expect([starter.offered, starter.polite]).toEqual([model.offered, model.polite]);
    expect(starter.failed).toBeGreaterThan(starter.polite / 2);
    expect(model.failed).toBe(0);
    expect((await figures("bounded-queue", starterIn(language, "bounded-queue"))).late).toBeGreaterThan(100);
  });
});

describe("code that is far from right", () => {
  test("a loop that never retries loses all but the first hundred", async () => {
    const { played } = await underLoad("retry", "export const retry = (call) => call();");
    expect(played.summary.args).toMatchObject({ served: 100, lost: 900, calls: 1000 });
  });

  test("a queue that hands out one job for ever ends, with every request accounted for", async () => {
    const { played } = await underLoad(
      "bounded-queue",
      "export class BoundedQueue { offer(job) { this.job ??= job; } next() { return this.job; } }",
    );
    const { offered, served, left } = played.summary.args;
    expect([served, left]).toEqual([1, offered - 1]);
  });

  test("a limiter that throws has a fault at its line, and no picture", async () => {
    const source = edit(
      { "this.refill(bucket);": "throw new Error('no');" },
      solutionIn("typescript", "token-bucket"),
    );
    const line = source.split("\n").findIndex((text) => text.includes("throw")) + 1;
    expect(await underLoad("token-bucket", source)).toMatchObject({ fault: { line } });
  });
});
