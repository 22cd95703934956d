// Runs every program that the course builder wrote: each question's printed code, for every variant and answer.

import { readFileSync } from "node:fs";
import { format } from "node:util";
import { runInNewContext } from "node:vm";
import { transform } from "sucrase";
import { expect, test } from "vitest";
import { Sandbox } from "../../www/src/runner/languages/python/sandbox.ts";
import { Printout } from "../../www/src/runner/printout.ts";
import { pythonRuntime } from "./mutants/in-process.ts";

interface Program {
  question: string;
  syntax: string;
  case: string;
  setup: string;
  code: string;
  check: string;
  expected:
    { kind: "text" | "other-than"; text: string } | { kind: "number"; value: number; tolerance: number };
}

const programs = JSON.parse(readFileSync("build/programs.json", "utf8")) as Program[];

/** Only a wrong answer that loops for ever should meet it. */
const PATIENCE_MS = 5000;
/** Sums of fractions differ in their last digits. */
const ROUNDING = 1e-9;

/** A program may `await`, but has no timers: its `setup` gives it any clock that it needs. */
function run({ setup, code, check }: Program): { printed: string; error?: string } {
  const lines: string[] = [];
  let error: string | undefined = "it never finished";
  const globals = {
    console: { log: (...values: unknown[]) => lines.push(format(...values)) },
    Headers,
    finished: () => (error = undefined),
    failed: (thrown: unknown) => (error = String(thrown)),
  };
  try {
    const whole = `(async () => {\n${setup}\n${code}\n${check}\n})().then(() => finished(), (e) => failed(e));`;
    const script = transform(whole, { transforms: ["typescript"], disableESTransforms: true }).code;
    runInNewContext(script, globals, { timeout: PATIENCE_MS, microtaskMode: "afterEvaluate" });
  } catch (thrown) {
    globals.failed(thrown);
  }
  return { printed: lines.join("\n").trim(), error };
}

const runtime = await pythonRuntime();

/** In the interpreter that learners have. */
function runPython({ setup, code, check }: Program): { printed: string; error?: string } {
  const sandbox = Sandbox.ofThisThread(runtime);
  const { logs } = (sandbox.printout = new Printout());
  sandbox.clear();
  try {
    sandbox.attempt(() => sandbox.python.define("program", `${setup}\n${code}\n${check}\n`));
    return { printed: logs.join("\n") };
  } catch ({ stop }) {
    return { printed: logs.join("\n"), error: `${stop.cause}: ${stop.detail}` };
  }
}

/** What is wrong with a program, if anything. */
function fault(program: Program): string | undefined {
  const { expected } = program;
  const { printed, error } = (program.syntax === "py" ? runPython : run)(program);
  if (expected.kind === "other-than") {
    return !error && printed === expected.text.trim() ? "a wrong answer prints the right output" : undefined;
  }
  if (error) return error;
  if (expected.kind === "number") {
    const allowed = Math.abs(expected.value) * expected.tolerance + ROUNDING;
    const isNear = Math.abs(parseFloat(printed) - expected.value) <= allowed && !isNaN(Number(printed));
    return isNear ? undefined : `printed "${printed}", not ${expected.value}`;
  }
  return printed === expected.text.trim() ? undefined : `printed "${printed}", not "${expected.text}"`;
}

/** The text of a question's last listing, in pieces between its blanks, for each variant. */
function listings(question: string, hasVariants: boolean): string[][] {
  const read = (folder: string) =>
    JSON.parse(readFileSync(`dist/site/data/en/${folder}/${question}.json`, "utf8")) as { prompt: string };
  const characters: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"' };
  const text = (html: string) =>
    html
      .replace(/<[^>]*>/g, "")
      .replace(/&(#?)(\w+);/g, (_, isCode: string, name: string) =>
        isCode ? String.fromCodePoint(Number(`0${name}`)) : (characters[name] ?? ""),
      );
  return [read("questions"), hasVariants ? read("variants") : []].flat().map(({ prompt }) =>
    prompt
      .slice(prompt.lastIndexOf("<pre"))
      .split(/<span data-blank="\d+">/)
      .map((piece) => text(piece).trim()),
  );
}

/** As the site's data has it. */
const nameOf = ({ syntax, question }: Program) => (syntax === "py" ? `python/${question}` : question);

test("every question with TypeScript has its code in Python too", () => {
  const questionsIn = (syntax) =>
    new Set(programs.filter((program) => program.syntax === syntax).map(({ question }) => question));
  expect(questionsIn("py")).toEqual(questionsIn("ts"));
});

test.each([...new Set(programs.map(nameOf))])("the key of %s is true", (question) => {
  const own = programs.filter((program) => nameOf(program) === question);
  const faults = own.flatMap((program) => fault(program)?.concat(` (${program.case})`) ?? []);
  expect(faults).toEqual([]);

  const shown = listings(question, own[1]?.expected.kind === "number");
  for (const [index, { code }] of own.entries()) {
    const pieces = shown[index] ?? shown[0] ?? [];
    const pattern = pieces.map((piece) => piece.replace(/[^\w\s]/g, "\\$&")).join("[^]+");
    if (code) expect(code.trim(), "what runs is what is printed").toMatch(new RegExp(`^${pattern}$`));
  }
});

test("the course has programs, and a false key would be caught", () => {
  expect(programs).not.toEqual([]);
  const faultOf = (code: string, expected: Program["expected"]) =>
    fault({
      question: "",
      syntax: "ts",
      case: "",
      setup: "let n: number = 2;",
      code,
      check: "console.log(n);",
      expected,
    });
  const six = { kind: "number", value: 6, tolerance: 0 } as const;
  expect(faultOf("n *= await 3;", six)).toBeUndefined();
  expect(faultOf("n += 3;", six)).toBe('printed "5", not 6');
  expect(faultOf("n = m;", six)).toContain("m is not defined");
  expect(faultOf("await new Promise(() => {});", six)).toBe("it never finished");
  expect(faultOf("", { kind: "text", text: "3" })).toBe('printed "2", not "3"');
  expect(faultOf("", { kind: "other-than", text: "2" })).toContain("a wrong answer");
  const inPython = (code: string) =>
    fault({ question: "", syntax: "py", case: "", setup: "n = 2", code, check: "print(n)", expected: six });
  expect([inPython("n *= 3"), inPython("n += 3")]).toEqual([undefined, 'printed "5", not 6']);
  expect(inPython("n = m")).toContain("NameError");
});
