// Each story is read as a learner would read it, and played again outside the grader, on V8.

import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { transform } from "sucrase";
import { beforeAll, describe, expect, test } from "vitest";
import { edited, STARTER_BUGS, WRONG_FIXES } from "./bounded-queue/wrong.ts";
import { goodput, gradeAll } from "./grade/command.ts";
import { edit, onCall } from "./grade/model.ts";
import { BREAKS_AT_LEAST, BREAKS_ONLY } from "./grade/wrong.ts";
import { changed, SLEEP, STARTER } from "./retry/model.ts";
import { NAMED, UNNAMED } from "./retry/wrong.ts";

function load(source) {
  const exports = {};
  const { code } = transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true });
  runInNewContext(code, { exports, Date: { now: () => 0 } });
  return exports;
}

const withoutGroups = (text) => text.replace(/(?<=\d),(?=\d{3})/g, "");
const numbersIn = (text) =>
  withoutGroups(text)
    .match(/-?\d+(\.\d+)?/g)
    .map(Number);

function eachStory(challenge, sources, replay) {
  describe(challenge, () => {
    let reports;
    beforeAll(() => {
      reports = gradeAll(sources, "--challenge", challenge);
    });
    test.each(Object.keys(sources))("%s", async (name) => {
      const failures = reports[name].requirements.flatMap(({ failure }) => failure ?? []);
      expect(failures).not.toEqual([]);
      for (const failure of failures) await replay(load(sources[name]), failure);
    });
  });
}

const THROUGH_PROTO = edit({
  "new Map<string, any>()": "{}",
  "this.buckets.get(key) ?? { tokens: capacity, at: now }": "this.buckets[key] ??= {}",
  "this.buckets.set(key, bucket);": "bucket.tokens ??= capacity; bucket.at ??= now;",
});
/** A story shortens a key of 1,000 characters. */
const hasLongKey = (name) => /long keys|1,000 characters/.test(name);
const limiters = [...Object.values(BREAKS_ONLY), ...Object.values(BREAKS_AT_LEAST)].flatMap(Object.entries);

eachStory(
  "token-bucket",
  {
    "writes through __proto__": THROUGH_PROTO,
    ...Object.fromEntries(limiters.filter(([name]) => !hasLongKey(name))),
  },
  ({ TokenBucketLimiter }, { settings, calls, actual }) => {
    const unmade = [
      ...withoutGroups(settings).matchAll(
        /capacity (\S+), refillPerSecond (\S+), made when now\(\) was (\d+)/g,
      ),
    ];
    const start = Number(unmade[0][3]);
    const made = [];
    let now, answer;
    for (const line of calls.map(withoutGroups)) {
      const [, gap = 0, at] = /^(?:Every (\d+) ms from|At) (\d+)/.exec(line);
      const [first, last] = line.match(/"(\\.|[^"])*"/g).map((quoted) => runInNewContext(quoted));
      const client = (key) => Number(key.replace("client-", ""));
      const count = last ? client(last) - client(first) + 1 : Number(/(\d+) times/.exec(line)?.[1] ?? 1);
      for (let call = 0; call < count; call++) {
        const time = start + Number(at) + call * gap;
        while (unmade[0]?.[3] <= time) {
          const [, capacity, refillPerSecond, madeAt] = unmade.shift().map(Number);
          now = madeAt;
          made.push(new TokenBucketLimiter({ capacity, refillPerSecond, now: () => now }));
        }
        now = time;
        answer = made[(/on limiter (\d)/.exec(line)?.[1] ?? 1) - 1].take(
          last ? `client-${client(first) + call}` : first,
        );
        if (answer.allowed !== line.includes(": allowed"))
          expect.fail(`${line}, but ${JSON.stringify(answer)}`);
      }
    }
    expect(answer.retryAfterMs).toBeCloseTo(numbersIn(actual)[0], 5);
  },
);

/** These need a second client, or a chance that only the sandbox pins down. */
const isOfOneClient = (edits) =>
  !/Math\.random|Date\.now|race|(?<!await )options\.sleep\(wait\);$/.test(Object.values(edits).join());
const loops = [
  ...NAMED.map(([name, , edits], index) => [`${name} ${index}`, edits]),
  ...Object.entries(UNNAMED),
];

eachStory(
  "retry",
  {
    STARTER,
    ...Object.fromEntries(
      loops.filter(([, edits]) => isOfOneClient(edits)).map(([name, edits]) => [name, changed(edits)]),
    ),
  },
  async ({ retry }, failure) => {
    const [settings, ...lines] = [failure.settings, ...failure.calls].map(withoutGroups);
    const setting = (pattern, otherwise = 0) => Number(pattern.exec(settings)?.[1] ?? otherwise);
    const [maxAttempts, baseMs, capMs] = numbersIn(settings);
    const start = setting(/now\(\) = (\d+)/);
    const drawn = lines[0].startsWith("random()") ? lines.shift() : "";
    const listed = drawn.slice("random() gives ".length).split(", ").map(Number);
    let state = Number(/starts at (\d+)/.exec(drawn)?.[1]);
    const random = () => {
      if (state) return ((state = (state * 48271) % 2147483647) - 1) / 2147483647;
      return drawn ? listed.shift() : setting(/always ([\d.]+)/);
    };

    let time = 0;
    const times = [];
    await new Promise((finish) => {
      const call = async () => {
        if (times.push(time) === lines.length) return new Promise(() => finish());
        const [, status, header, takes = 0] =
          /: (\d{3})(?: with Retry-After: (\d+))?(?: after (\d+) ms)?/.exec(lines[times.length - 1]);
        time += Number(takes);
        return { status: Number(status), ...(header && { retryAfter: Number(header) }) };
      };
      const sleep = async (ms) => void (time += ms > 0 ? ms : 0);
      const deadline = start + setting(/deadline (?:at )?(\d+)/, Infinity);
      retry(call, { maxAttempts, baseMs, capMs, deadline, now: () => start + time, sleep, random }).then(
        finish,
      );
    });
    const hasReturned = lines.at(-1).includes("returned");
    expect(times).toHaveLength(lines.length - Number(hasReturned));
    lines.forEach((line, index) => expect(times[index] ?? time, line).toBeCloseTo(numbersIn(line)[0], 2));
  },
);

const queues = [
  ...Object.values(STARTER_BUGS).map(([, change]) => change),
  ...WRONG_FIXES.map(([, , change]) => change),
];

eachStory(
  "bounded-queue",
  Object.fromEntries(queues.map((change) => [change.join(" → "), edited(change)])),
  ({ BoundedQueue }, { settings, calls, actual, story }) => {
    const [capacity, timeoutMs, serviceMs, retryAfterMs, start] = numbersIn(settings);
    let now = start;
    let offered = 0;
    const fates = new Map();
    const answer = (job, fate) => job && fates.set(job.id, fates.has(job.id) ? "answered again" : fate);
    const responses = new Map();
    const refuse = (job, { status, headers }) => {
      answer(job, "refused");
      const header = headers["Retry-After"];
      responses.set(job.id, header ? `${status}, Retry-After: ${header}` : `${status} and no Retry-After`);
    };
    const queue = new BoundedQueue({ capacity, timeoutMs, serviceMs, retryAfterMs, now: () => now, refuse });
    for (const line of calls) {
      const numbers = numbersIn(line);
      now = start + numbers.pop();
      if (line.startsWith("next"))
        for (let count = numbers[0] ?? 1; count > 0; count--) answer(queue.next(), "handed out");
      else
        while (offered < numbers.at(-1))
          queue.offer({ id: ++offered, kind: line.startsWith("health") ? "health" : "work" });
    }
    const [, id, fate] = /^(?:request|health check) (\d+) (.*?)( too late)?$/.exec(actual) ?? [];
    if (id) expect(fates.get(Number(id)) ?? "left waiting").toBe(fate);
    else expect(responses.get(Number(/You refused request (\d+)/.exec(story)[1]))).toBe(actual);
  },
);

describe("what the code prints is under the call that printed it", () => {
  const firstFailure = (challenge, source) =>
    gradeAll({ source }, "--challenge", challenge).source.requirements.find(({ failure }) => failure).failure;

  test("in a limiter, though the grading's own log has long been full", () => {
    const source = edit(
      { "Math.ceil(wait)": "1" },
      onCall("console.log(key, this.buckets.get(key)?.tokens);"),
    );
    expect(firstFailure("token-bucket", source)).toMatchObject({
      calls: ['At 0 ms, take("alice"): allowed', 'At 0 ms, take("alice"): denied ← the wrong answer'],
      printed: [["alice undefined"], ["alice 0"]],
    });
  });

  test("in a retry loop, even one client of a crowd", () => {
    const source = changed({
      "options.random() * ceiling": "ceiling",
      [SLEEP]: `console.log(attempt, wait); ${SLEEP}`,
    });
    expect(firstFailure("retry", source).printed).toEqual([["0 100"], []]);
  });

  test("in a queue", () => {
    const source = edited(STARTER_BUGS["no-bound"][1], [
      "offer(job: Job): void {",
      "offer(job) { console.log(job.id);",
    ]);
    expect(firstFailure("bounded-queue", source)).toMatchObject({
      calls: ["request 1 at 0 ms", "request 2 at 0 ms"],
      printed: [["1"], ["2"]],
    });
  });
});

test.each([
  ["token-bucket", "if (bucket.tokens >= 1) {", "if (bucket.tokens < 1) @", ['At 0 ms, take("alice")']],
  ["retry", SLEEP, "if (attempt === 1) @", ["At 0 ms, call 1: 503", "At 50 ms, call 2: 503"]],
  ["bounded-queue", "const seconds", "@", ["request"]],
])(
  "in %s, an exception or a limit comes with its line, its calls and its last words",
  (id, place, when, calls) => {
    const solution = readFileSync(`www/challenges/${id}/solution.ts`, "utf8");
    const line = solution.split("\n").findIndex((text) => text.includes(place)) + 1;
    const stopping = (code) =>
      edit({ [place]: when.replace("@", `{ console.log("last"); ${code} }`) + place }, solution);
    const sources = { exception: stopping("null.field;"), limit: stopping("for (;;);") };
    for (const report of Object.values(gradeAll(sources, "--challenge", id))) {
      expect(report).toMatchObject({ status: "error", line });
      calls.forEach((call, index) => expect(report.during.calls[index]).toContain(call));
      expect(report.during.printed.at(-1)).toEqual(["last"]);
    }
    const { stdout } = goodput(["grade", "--challenge", id, "a.ts"], { "a.ts": sources.exception });
    expect(stdout).toMatch(/ ms.*\n {6}│ last\n/);
  },
);
