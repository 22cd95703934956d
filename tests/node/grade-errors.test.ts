import { beforeAll, describe, expect, test } from "vitest";
import { gradeAll } from "./grade/command.ts";
import { edit, MODEL, onCall } from "./grade/model.ts";

const LOOP = "for (;;) {}";
const HOARD = "const hoard = []; for (;;) hoard.push(new Array(1000).fill(0));";
const RECURSE = "const again = () => again() + 1; again();";
const caught = (code) => onCall(`try { ${code} } catch {}`);
const inPromise = (code) => onCall(`new Promise(() => { ${code} });`);
const answering = (answer) => onCall(`return ${answer};`);

/** The submission, what its message must say, and its line if it has one. */
const BROKEN = {
  "a syntax error": [onCall("const = 1;"), /Syntax error/, 7],
  "a syntax error after a BOM and CRLF": [
    `\uFEFF${onCall("(;")}`.replaceAll("\n", "\r\n"),
    /Syntax error/,
    7,
  ],
  "a name declared twice": [onCall("const now = 1;"), /Syntax error/, 7],
  "an exception": [onCall("this.missing.field;"), /TypeError/, 7],
  "an exception as the module loads": [`\n\nthrow new RangeError("early");${MODEL}`, /RangeError: early/, 3],
  "an exception in the constructor": [edit({ "/* made */": "nothing();" }), /nothing is not defined/, 3],
  "an exception for one key": [onCall("if (key === '') throw new Error('odd');"), /key was ""/, 7],
  "a thrown string": [onCall("throw 'plain';"), /exception: "plain"/],
  "a thrown null": [onCall("throw null;"), /exception: null/],
  "a thrown object that cannot be read": [
    onCall("throw new Proxy({}, { get() { throw 1; } });"),
    /exception/,
  ],
  "an unused import": [`\nimport fs from "node:fs";\n${MODEL}`, /import is not allowed/, 2],
  "an import of a type and a value": [
    `import { type A, b } from "./a"; b();\n${MODEL}`,
    /import is not allowed/,
    1,
  ],
  "an import for its effects": [
    `import "./a"\nimport type { A } from "./a";\n${MODEL}`,
    /import is not allowed/,
    1,
  ],
  "a dynamic import": [onCall("import('node:fs');"), /import is not allowed/, 7],
  "a re-export": [`export * from "./other";\n${MODEL}`, /import is not allowed/, 1],
  "a namespace with values": [`namespace Units { export const MS = 1; }\n${MODEL}`, /namespace Units/, 1],
  "no export": [edit({ "export ": "" }), /does not export/],
  "a default export": [edit({ "export ": "export default " }), /does not export/],
  "no take": [edit({ "take(": "consume(" }), /no take/],
  "an async take": [edit({ "take(": "async take(" }), /promise/],
  "a boolean answer": [answering("true"), /returned true/],
  "no answer": [answering(""), /returned undefined/],
  "a number for allowed": [answering("{ allowed: 1, retryAfterMs: 0 }"), /true or false, but it was 1/],
  "an object that writes itself as true": [
    answering("{ allowed: { toJSON: () => true }, retryAfterMs: 0 }"),
    /but it was \{"toJSON":\[function\]\}/,
  ],
  "a boxed boolean": [
    answering("{ allowed: new Boolean(true), retryAfterMs: 0 }"),
    /but it was \[object Boolean\]/,
  ],
  "a boxed number": [
    answering("{ allowed: true, retryAfterMs: new Number(0) }"),
    /but it was \[object Number\]/,
  ],
  "a timer": [
    edit({ "/* made */": "setInterval(() => {}, 1000);" }),
    /no setInterval here, on purpose.*now\(\)/,
    3,
  ],
  "the process": [onCall("process.hrtime();"), /no process here, on purpose/, 7],
  "no wait": [answering("{ allowed: true }"), /finite number, but it was undefined/],
  "a NaN wait": [answering("{ allowed: false, retryAfterMs: NaN }"), /it was NaN/],
  "a wait in a string": [answering("{ allowed: false, retryAfterMs: '5' }"), /it was "5"/],
  "a BigInt wait": [answering("{ allowed: false, retryAfterMs: 5n }"), /it was 5n/],
  "an endless loop": [onCall(LOOP), /steps/, 7],
  "an endless loop, caught": [caught(LOOP), /steps/, 7],
  "an endless loop in a promise": [inPromise(LOOP), /steps/, 7],
  "an endless loop in a getter": [answering(`{ get allowed() { ${LOOP} } }`), /steps/],
  "endless printing": [onCall("for (;;) console.log('again');"), /steps/],
  "an endless loop that calls nothing, lines after a call": [
    onCall("\n\nlet n = 1; while (n > 0) { n += 1; }"),
    /steps/,
    9,
  ],
  "an endless loop as the module loads": [`\n${LOOP}${MODEL}`, /steps/, 2],
  "thousands of steps on every call": [onCall("for (let n = 0; n < 50_000; n++);"), /all the tests together/],
  "endless allocation": [onCall(HOARD), /out of memory/, 7],
  "endless allocation, caught": [caught(HOARD), /out of memory/],
  "endless allocation in a promise": [inPromise(HOARD), /out of memory/],
  "endless small allocations": [caught("for (;;) this.list = { next: this.list };"), /out of memory/],
  "a string that doubles": [onCall("for (let text = 'x'; ; ) text += text;"), /out of memory/],
  "endless recursion": [onCall(RECURSE), /stack/, 7],
  "endless recursion, caught": [caught(RECURSE), /stack/],
  "endless recursion with errors replaced": [`Error = RangeError = null;${caught(RECURSE)}`, /stack/],
  "very deep nesting": [`${"(".repeat(100_000)}1${")".repeat(100_000)}`, /Syntax error/],
  "an empty file": [" \n", /empty/],
  "a binary file": [Buffer.from(Array.from({ length: 999 }, (_, index) => (index * 7) % 256)), /not a UTF-8/],
  "a UTF-16 file": [Buffer.from(`\uFEFF${MODEL}`, "utf16le"), /not a UTF-8/],
  "a huge file": [MODEL + " ".repeat(1_000_000), /larger than/],
};

describe("cannot be graded", () => {
  let reports;
  beforeAll(() => {
    reports = gradeAll(Object.fromEntries(Object.entries(BROKEN).map(([name, [source]]) => [name, source])));
  });
  test.each(Object.entries(BROKEN))("%s", (name, [, message, line]) => {
    expect(reports[name]).toMatchObject({
      status: "error",
      message: expect.stringMatching(message),
      mistakes: [],
    });
    if (line) expect(reports[name].line).toBe(line);
  });
});

test("a submission reaches nothing outside its sandbox", () => {
  const names = "process require fetch XMLHttpRequest WebSocket localStorage postMessage std os setTimeout";
  const probe = `console.log("${names}".split(" ").filter((name) => name in globalThis));`;
  expect(gradeAll({ report: probe + MODEL }).report.logs).toEqual(["[]"]);
});

test("console output is kept, up to its cap", () => {
  const { once, always } = gradeAll({
    once: `console.warn("loaded", { map: new Map([["a", 1n]]) }, NaN);${MODEL}`,
    always: onCall("console.log('x'.repeat(9999));"),
  });
  expect(once).toMatchObject({ status: "pass", logs: ['loaded {"map":[["a","1"]]} NaN'], logsCut: false });
  expect(always).toMatchObject({ status: "pass", logs: Array(200).fill("x".repeat(500)), logsCut: true });
});
