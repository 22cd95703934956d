import { ESLint } from "eslint";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";

// The project's own configuration, less the rules that need a file on disk.
const eslint = new ESLint({ overrideConfig: typescript.configs.disableTypeChecked });

async function faults(file: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `www/src/${file}` });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.filter(({ ruleId }) => ruleId === "goodput/floors").map(({ messageId }) => messageId);
}

test.each([
  ["lab/a.ts", 'import "../challenge/draft.ts";'],
  ["lab/views/deep/a.ts", 'import "../../../apps/sandbox/element.ts";'],
  ["lab/a.ts", 'import "../question/element.ts";'],
  ["apps/my-service/a.ts", 'import "../sandbox/link.ts";'],
  ["flag/a.ts", 'import "../element/element.ts";'],
  ["challenge/a.ts", 'import "../goodput.ts";'],
  ["draw/a.ts", 'import type { Stage } from "../lab/view.ts";'],
  ["draw/a.ts", 'type Stage = import("../lab/view.ts").Stage;'],
  ["base/a.ts", 'import script from "../runner/browser-worker.ts?worker&url";'],
  ["base/a.ts", 'export * from "../draw/paint.ts";'],
  ["base/a.ts", 'export { paint } from "./../draw/paint.ts";'],
  ["base/a.ts", 'await import("../page/main.ts");'],
  ["base/a.ts", "await import(`../lab/views/${name}.ts`);"],
  ["base/a.ts", 'import.meta.glob(["../lab/views/*.ts"]);'],
])("%s may not say %s", async (file, code) => {
  expect(await faults(file, code)).toEqual(["upward"]);
});

test.each([
  ["challenge/a.ts", 'import "../lab/view.ts";'],
  ["lab/views/a.ts", 'import "../view.ts";'],
  ["goodput.ts", 'await import("./apps/sandbox/app.ts");'],
  ["base/a.ts", 'import.meta.glob("../../strings/*/*.ftl");'],
])("%s may say %s", async (file, code) => {
  expect(await faults(file, code)).toEqual([]);
});

test("a new folder must be given a floor", async () => {
  expect(await faults("attic/a.ts", "export {};")).toEqual(["unplaced"]);
});
