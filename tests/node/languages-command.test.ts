import { cpSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CHALLENGES } from "../../www/src/challenge/catalogue.ts";
import { loadWords } from "../../www/src/challenge/words.ts";
import { COMMAND, goodput, reportsIn } from "./grade/command.ts";
import { scratchFolder } from "./grade/folder.ts";
import { edit } from "./grade/model.ts";
import { solutionIn, starterIn } from "./languages/sources.ts";

const PYTHON = solutionIn("python", "token-bucket");

test("a class may hand in any of the languages, and one in another is told so", () => {
  const files = {
    "class/ana/rate_limiter.py": PYTHON,
    "class/ana/test_rate_limiter.py": "import pytest",
    "class/ana/__pycache__/rate_limiter.cpython-312.pyc": "\0\0",
    "class/ben/rate-limiter.ts": solutionIn("typescript", "token-bucket"),
    "class/cho/src/limiter.rs": solutionIn("rust", "token-bucket"),
    "class/dev/RateLimiter.java": "import java.util.*;\npublic class RateLimiter {}",
    "class/eve_123_RATE_LIMITER-1.PY.txt": starterIn("python", "token-bucket"),
  };
  const reports = reportsIn(goodput(["grade", "class", "--format", "json"], files).stdout);
  expect(reports.map(({ language, status }) => [language, status])).toEqual([
    ["python", "pass"],
    ["typescript", "pass"],
    ["rust", "pass"],
    ["typescript", "error"],
    ["python", "fail"],
  ]);
  expect(reports[3].message).toBe(
    "A .java file is not in a language that can be graded. These can: TypeScript (.ts), Python (.py), Rust (.rs).",
  );
  expect(JSON.stringify(reports[4])).toContain("refill_per_second");
});

test("a traceback is printed under its error", () => {
  const { stdout, status } = goodput(["grade", "a.py"], {
    "a.py": edit({ "tokens >= 1": "token >= 1" }, PYTHON),
  });
  expect(status).toBe(2);
  expect(stdout).toMatch(
    /Line \d+: Your code raised AttributeError: .* Did you mean: 'tokens'\?\n.*Traceback[^]*bucket\.token >= 1/,
  );
});

test("a mistake that is named beside an error counts in the class, and a tab is shown as spaces", () => {
  const crashing = edit(
    {
      "class TokenBucketLimiter:": "class TokenBucketLimiter:\n    print('a\\tb')",
      "        self.capacity = capacity": "        self.capacity = capacity\n        assert capacity < 1000",
    },
    starterIn("python", "token-bucket"),
  );
  const { stdout } = goodput(["grade", "a.py", "b.py"], { "a.py": crashing, "b.py": PYTHON });
  expect(stdout).toMatch(/1 could not be graded[^]*Commonest mistakes:[^]*1 {2}shared-bucket/);
  expect(stdout).toContain("│ a    b");
});

const NOT_THEIRS =
  /\b[a-z]+[A-Z]\w*|Math\.|Date\.|console\.|\bMap\b|promise|\bawait\b|undefined|JavaScript|\bexport\b/;
/** What only JavaScript can bring about, and hints, which only a page gives. */
const NEVER_SAID = {
  python: /^(mistake-sleep-not-awaited|fault-(import|namespace))$/,
  rust: /^(hint-|load-|mistake-(plain-object|sleep-not-awaited|real-clock)|fault-(?!interface))/,
};

test.each(readdirSync("www/strings"))(
  "in %s, no message for Python or Rust has a TypeScript name",
  async (language) => {
    const faults = [];
    for (const challenge of CHALLENGES.keys()) {
      const files = [
        `challenges/${challenge}/brief/${language}`,
        `challenges/${challenge}/${language}`,
        `strings/${language}/grader`,
      ];
      const ids = files.flatMap((file) =>
        readFileSync(`www/${file}.ftl`, "utf8").match(/^[a-z][\w-]*(?= =)/gm),
      );
      for (const [code, neverSaid] of Object.entries(NEVER_SAID)) {
        const { bundle } = await loadWords(language, ["grader"], challenge, code);
        const textOf = (node) => {
          if (typeof node === "string") return node;
          if (Array.isArray(node)) return node.map(textOf).join("");
          if (node.type === "term") return textOf(bundle._terms.get(`-${node.name}`).value);
          return node.type === "select" ? node.variants.map(({ value }) => textOf(value)).join(" ") : " ";
        };
        for (const id of ids.filter((id) => !neverSaid.test(id))) {
          const [name] = NOT_THEIRS.exec(textOf(bundle.getMessage(id).value)) ?? [];
          if (name) faults.push(`${challenge}, ${code}, ${id}: ${name}`);
        }
      }
    }
    expect(faults).toEqual([]);
  },
);

test("a site can be exported without Python, and the offline copy never holds it", () => {
  const exported = (...options) => {
    const site = join(scratchFolder(), "site");
    expect(goodput(["export", "site", site, ...options]).status).toBe(0);
    expect(readFileSync(join(site, "offline.json"), "utf8")).not.toContain('"python/');
    return { site, listed: JSON.parse(readFileSync(join(site, "data/runtimes.json"), "utf8")) };
  };
  const whole = exported();
  expect(readFileSync(join(whole.site, whole.listed.python.file))).toHaveLength(whole.listed.python.bytes);
  expect(readFileSync(join(whole.site, "python/licences.txt"), "utf8")).toContain(
    "PYTHON SOFTWARE FOUNDATION LICENSE",
  );

  const { site, listed } = exported("--no-python", "--no-solutions");
  expect([listed, existsSync(join(site, "python"))]).toEqual([{}, false]);
  expect(readFileSync(join(site, "data/en/solutions/python/retry.json"), "utf8")).toBe("{}");
});

test("a command with no run-time beside it says so", () => {
  const folder = join(scratchFolder(), "cli");
  cpSync(dirname(COMMAND), folder, { recursive: true });
  cpSync(join(folder, "goodput.js"), join(folder, "goodput.mjs"));
  const { stdout } = goodput(["grade", "a.py"], { "a.py": PYTHON }, join(folder, "goodput.mjs"));
  expect(stdout).toContain("made without Python");
});
