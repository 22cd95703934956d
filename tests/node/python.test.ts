// What is particular to Python: its slips, its errors, and its sandbox.

import { describe, expect, test } from "vitest";
import { edit } from "./grade/model.ts";
import { solutionIn } from "./languages/sources.ts";
import { graded, programOf } from "./mutants/in-process.ts";

const run = (id: string, source: string) => graded(id, programOf(id, "python", source));
const changed = (id: string, edits) => run(id, edit(edits, solutionIn("python", id)));

const CALL = "bucket = self._bucket_for(key)";
const CALL_LINE =
  solutionIn("python", "token-bucket")
    .split("\n")
    .findIndex((line) => line.includes(CALL)) + 1;
const onCall = (code: string) => changed("token-bucket", { [CALL]: `${code}\n        ${CALL}` });

const EARNED = "seconds * self.refill_per_second";
const HEADER = "math.ceil(self.retry_after_ms / 1000)";
const CEILING = "min(cap_ms, base_ms * 2**attempt)";
const withTime = { "from collections.abc": "import time\nfrom collections.abc" };

test.each([
  [
    "token-bucket",
    "shared-limiters",
    {
      "self.buckets: dict[str, Bucket] = {}": "pass",
      "    def __init__": "    buckets = {}\n    def __init__",
    },
  ],
  ["token-bucket", "whole-seconds", { "refilled_at) / 1000": "refilled_at) // 1000" }],
  [
    "token-bucket",
    "lost-fractions",
    { [EARNED]: "(now - bucket.refilled_at) * self.refill_per_second // 1000" },
  ],
  ["token-bucket", "rounding", { [EARNED]: `round(${EARNED})` }],
  ["token-bucket", "wait-rounded-down", { "math.ceil(": "round(" }],
  ["token-bucket", "real-clock", { ...withTime, "self.now = now": "self.now = lambda: time.time() * 1000" }],
  ["retry", "real-clock", { ...withTime, "if now() +": "if time.time() * 1000 +" }],
  ["retry", "own-random", { "return random()": "import random as own\n        return own.random()" }],
  ["bounded-queue", "not-rounded-up", { [HEADER]: "self.retry_after_ms // 1000" }],
  ["bounded-queue", "not-rounded-up", { [HEADER]: "round(self.retry_after_ms / 1000)" }],
  ["bounded-queue", "rounds-to-even", { [HEADER]: "round(self.retry_after_ms / 1000 + 0.5)" }],
  ["bounded-queue", "second-too-many", { [HEADER]: "self.retry_after_ms // 1000 + 1" }],
  [
    "bounded-queue",
    "silent-drop",
    {
      "float]] = deque()": "float]] = deque(maxlen=capacity)",
      "len(self.waiting) >= self.capacity": "False",
    },
  ],
  ["bounded-queue", "no-age-limit", { ...withTime, "self.now = now": "self.now = time.monotonic" }],
])("%s names %s, and nothing else, in %j", async (id, mistake, edits) => {
  expect((await changed(id, edits)).report).toMatchObject({ status: "fail", mistakes: [mistake] });
});

test.each(["min(cap_ms, base_ms * 2.0**attempt)", "min(cap_ms, base_ms / 1000 * 2**attempt * 1000)"])(
  "%s is an overflow, which costs one mark, at the call that is too many for a float",
  async (ceiling) => {
    const { report } = await changed("retry", { [CEILING]: ceiling });
    expect(report).toMatchObject({ status: "fail", score: 6, mistakes: ["overflow"] });
    const { failure } = report.requirements.find(({ id }) => id === "cap");
    const line =
      solutionIn("python", "retry")
        .split("\n")
        .findIndex((text) => text.includes(CEILING)) + 1;
    // Attempts count from 0, and 2 ** 1024 is the first power that no float holds.
    expect(failure.actual.args).toMatchObject({ kind: "overflow", call: 1025, line });
  },
);

test.each([
  ["token-bucket", { "refill_per_second: float,": "refillPerSecond: float," }],
  ["token-bucket", { __init__: "init" }],
  ["retry", { "max_attempts: int,": "attempts: int," }],
  ["bounded-queue", { "service_ms: int,": "" }],
])("%s with %j is told how the tests call it", async (id, edits) => {
  const { error } = (await changed(id, edits)).report;
  expect(error.message).toMatchObject({ id: "fault-contract", args: { kind: "signature" } });
});

test("the notes for production are those of the other languages", async () => {
  expect((await changed("token-bucket", {})).notes).toEqual(["clock-back-locks-out", "never-forgets"]);
  const forgetful = await onCall("if len(self.buckets) > 5000: self.buckets.clear()");
  expect(forgetful.notes).toEqual(["clock-back-locks-out"]);
  expect((await changed("bounded-queue", {})).notes).toEqual([]);
  const shared = {
    "self.checks: deque[Job] = deque()": "pass",
    "    def __init__": "    checks = deque()\n    def __init__",
  };
  expect(await changed("bounded-queue", shared)).toMatchObject({
    report: { status: "pass" },
    notes: ["queues-share"],
  });
});

test("a traceback has the learner's lines, and no others", async () => {
  const { error } = (await onCall('import json; json.loads("{")')).report;
  expect(error).toMatchObject({
    line: CALL_LINE,
    message: { args: { detail: expect.stringContaining("JSONDecodeError") } },
  });
  expect(error.trace.match(/File .*/g)).toEqual([`File "rate_limiter.py", line ${CALL_LINE}, in take`]);
  expect(error.trace).toContain('json.loads("{")');
});

test("print and logging are shown, and what the file prints as it loads is shown once", async () => {
  const source = `import logging, sys\nprint("loaded")\nlogging.getLogger("x").debug("a %s", 1)\nprint("é", file=sys.stderr)\n`;
  expect((await run("token-bucket", source + solutionIn("python", "token-bucket"))).logs).toEqual([
    "loaded",
    "a 1",
    "é",
  ]);
});

test("a story shows what a retry loop printed after each call", async () => {
  const { report } = await changed("retry", {
    "reply = call()": 'reply = call(); print("got", reply.status, end="")',
    "== 429 or": ">= 400 or",
  });
  const { calls } = report.requirements.find(({ id }) => id === "final").failure;
  expect(calls[0].printed).toEqual([expect.stringMatching(/^got 4\d\d$/)]);
});

describe("the sandbox", () => {
  test.each([
    ["while True: pass", "fault-steps"],
    ["sum(range(10**12))", "fault-steps"],
    ["self.take(key)", "fault-stack"],
    ["held = [[n] for n in range(10**8)]", "fault-memory"],
    ["bytes(10**9)", "fault-memory"],
    ['open("/etc/passwd")', "fault-no-system"],
    ["import _socket; _socket.socket()", "fault-no-system"],
    ["import js", "fault-no-module"],
    ["import time; time.sleep(1)", "fault-no-timers"],
    ["import threading; threading.Timer(1, print).start()", "fault-no-timers"],
    ["import threading; lock = threading.Lock(); lock.acquire(); lock.acquire()", "fault-deadlock"],
    ["import os; os.listdir('/')", "fault-exception"],
    ["raise SystemExit", "fault-exception"],
    ["x = (1,", "fault-syntax"],
  ])("stops %s with %s, at its line", async (code, id) => {
    expect((await onCall(code)).report).toMatchObject({
      score: 0,
      error: { message: { id }, line: CALL_LINE },
    });
  });

  test("is not fooled by code that catches its limits", async () => {
    const caught = (code) => onCall(`try: ${code}\n        except BaseException: pass`);
    expect((await caught("held = [[n] for n in range(10**8)]")).report.error.message.id).toBe("fault-memory");
    expect((await caught("sum(range(10**12))")).report.error.message.id).toBe("fault-steps");
  });

  test("names the modules that there are, and each can be imported", async () => {
    const { args } = (await onCall("import numpy")).report.error.message;
    expect(args.detail).toBe("numpy");
    expect(args.kind.split(", ")).toEqual(
      expect.arrayContaining(["dataclasses", "decimal", "heapq", "threading"]),
    );
    expect(
      (await run("token-bucket", `import ${args.kind}\n${solutionIn("python", "token-bucket")}`)).report
        .status,
    ).toBe("pass");
  });

  test("gives each test a fresh state, and each submission too", async () => {
    const marking = 'import json; json.made = getattr(json, "made", 0) + 1; assert json.made <= 2';
    const { report } = await changed("token-bucket", { "self.now = now": `self.now = now; ${marking}` });
    expect(report.status).toBe("pass");
    await run("token-bucket", "import math\nmath.ceil = None");
    expect((await changed("token-bucket", {})).report.status).toBe("pass");
  });
});

describe("a retry loop, which cannot be paused,", () => {
  const sleeping = (code) => changed("retry", { "        sleep(wait)": `        ${code}` });

  test("passes if it sleeps a millisecond at a time, with its long tests cut short", async () => {
    const { report } = await sleeping("for _ in range(int(wait)): sleep(1)\n        sleep(wait % 1)");
    expect(report.status).toBe("pass");
    expect(report.testsCutShort).toBeGreaterThan(0);
  });

  test("is stopped if it sleeps for ever", async () => {
    expect((await sleeping("while True: sleep(10)")).report.error.message.args.kind).toBe("endless");
  });

  test("fails if it calls for ever, even when it catches exceptions", async () => {
    const edits = {
      "is_last or ": "",
      "reply = call()": "try: reply = call()\n        except Exception: continue",
    };
    const { report } = await changed("retry", edits);
    expect(report.requirements.filter(({ passed }) => !passed).map(({ id }) => id)).toEqual(["attempts"]);
  });

  test("is told not to be async", async () => {
    expect(
      (await changed("retry", { "def retry(": "async def retry(" })).report.error.message.args.kind,
    ).toBe("async");
  });
});
