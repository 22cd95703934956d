import { readFileSync, readdirSync } from "node:fs";
import portuguese from "typescript/lib/pt-br/diagnosticMessages.generated.json";
import { expect, test } from "vitest";
import { TypeService } from "../../www/src/challenge/types/service.ts";

const service = new TypeService();
const underlined = (text: string) => service.problems(text).map(({ from, to }) => text.slice(from, to));

const files = readdirSync("www/challenges").flatMap((id) => [`${id}/starter.ts`, `${id}/solution.ts`]);
test.each(files)("%s shows no errors", (file) => {
  expect(service.problems(readFileSync(`www/challenges/${file}`, "utf8"))).toEqual([]);
});

test("the checks are strict, and know only the sandbox's globals", () => {
  expect(underlined("")).toEqual([]);
  expect(underlined("export const f = (key) => key;")).toEqual(["key"]);
  expect(underlined("const n: number = new Map<string, number>().get('a');")).toEqual(["n"]);
  expect(underlined("console.log([1n].at(-1)); fetch; setTimeout; process;")).toEqual([
    "fetch",
    "setTimeout",
    "process",
  ]);
});

test("completion follows the types", () => {
  const text = "const bucket = { tokens: 1, at: 0 };\nbucket.";
  expect(service.suggestions(text, text.length).map(({ label }) => label)).toEqual(["at", "tokens"]);
});

// Last, because TypeScript keeps its language in a global.
test("errors can be in Portuguese", () => {
  expect(new TypeService(portuguese).problems("falta;")[0]?.message).toContain("encontrar o nome 'falta'");
});
