import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Supervisor } from "../../www/src/runner/supervisor.ts";
import { Watchdog } from "../../www/src/runner/watchdog.ts";

let leap;
let stops;
const watching = [];
const watch = (processorMs?) =>
  watching[watching.push(new Watchdog((stop) => stops.push(stop), processorMs)) - 1];
const run = (seconds) => vi.advanceTimersByTime(seconds * 1000);

beforeEach(() => {
  leap = 0;
  stops = [];
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date"] });
  vi.spyOn(performance, "now").mockImplementation(() => Date.now() + leap);
});
afterEach(() => {
  for (const watchdog of watching.splice(0)) watchdog.stop();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("a call that runs for 20 s is stopped, once", () => {
  watch();
  run(19.9);
  expect(stops).toEqual([]);
  run(60);
  expect(stops).toEqual([{ cause: "timeout", limit: 20 }]);
});

test("an hour's suspension is not counted", () => {
  watch();
  leap += 3_600_000;
  run(15);
  expect(stops).toEqual([]);
});

test("on a busy machine, only each grading's share of the processor is counted", () => {
  const aFifth = () => Date.now() / 5;
  watch(aFifth);
  watch(aFifth);
  run(199);
  expect(stops).toEqual([]);
  run(2);
  expect(stops).toHaveLength(2);
});

test("code that keeps answering has three minutes", () => {
  const watchdog = watch();
  for (let second = 0; second < 170; second += 10) {
    run(10);
    watchdog.beat();
  }
  expect(stops).toEqual([]);
  run(11);
  expect(stops).toEqual([{ cause: "timeout", limit: 180 }]);
});

test("a pass stands if the probes for its notes never end", async () => {
  const graded = { report: { status: "pass" }, notes: [] };
  const supervisor = new Supervisor(({ onReply }) => ({
    postMessage: () => [{ kind: "beat" }, { kind: "passed", graded }].forEach(onReply),
    terminate: () => undefined,
  }));
  const outcome = supervisor.grade({ challenge: "retry", program: { source: "" }, seed: 1 });
  await vi.advanceTimersByTimeAsync(21_000);
  expect(await outcome).toBe(graded);
});

const LANE = { challenge: "token-bucket", program: { source: "" }, limit: 100, arrivals: new Float64Array() };

/** Its Workers hang on any source, and tell why when they are given the reason in its place. */
function hanging() {
  const sources = [];
  const supervisor = new Supervisor(({ onReply }) => ({
    postMessage({ program }) {
      const source = program.source ?? program;
      sources.push(source);
      onReply(typeof source === "string" ? { kind: "beat" } : { kind: "played", outcome: { fault: source } });
    },
    terminate: () => undefined,
  }));
  return { supervisor, sources };
}

test("a lane that hangs is stopped as a grading is", async () => {
  const outcome = hanging().supervisor.playLane(LANE);
  await vi.advanceTimersByTimeAsync(21_000);
  expect(await outcome).toEqual({ fault: { cause: "timeout", limit: 20 } });
});

test("a supervisor that is closed leaves no timer, and starts no more Workers", async () => {
  const { supervisor, sources } = hanging();
  void supervisor.playLane(LANE);
  await vi.advanceTimersByTimeAsync(1000);
  supervisor.close();
  expect(vi.getTimerCount()).toBe(0);
  await vi.advanceTimersByTimeAsync(21_000);
  expect(sources).toEqual([""]);
});
