import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures.ts";

const pick = (id: string, right = false) => ({ id, text: id, right, explanation: `<p>Why ${id}.</p>` });

const ARGUMENT = {
  form: "argument",
  options: [pick("Push", true), pick("Scalable"), pick("Pull", true)],
  better: [pick("Push", true), pick("Pull")],
  factors: [pick("Speed"), pick("Followers", true)],
  costs: [pick("Writes", true), pick("Nothing")],
  sweep: {
    swept: { label: "Followers per account", unit: "followers" },
    measure: { label: "Work", unit: "operations" },
    logarithmic: true,
    wins: "lower",
    values: [10, 5000, 100_000],
    curves: [
      { name: "On write", scores: [20, 10_000, 200_000], today: 400 },
      { name: "On read", scores: [10_000, 10_000, 10_000], today: 10_000 },
    ],
    threshold: { today: 200, crossing: 5000, tolerance: 0.25 },
    typed: { dimension: { kind: "count" }, words: "followers", each: "account" },
  },
};
const CASE = { form: "case", minutes: 2, rubric: [pick("Options"), pick("Number")] };
const DRAFT = "goodput.progress/draft/question/sample";

async function open(page: Page, data: object) {
  await page.route("**/embedded/page.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<!doctype html><html lang="en"><title>Sample</title><link rel="icon" href="data:,">
        <script type="module" src="../assets/goodput.js"></script>
        <main><h1>Sample</h1><goodput-question name="sample"></goodput-question></main>`,
    }),
  );
  const json = { id: "sample", prompt: "<p>A feed.</p>", explanation: "<p>The model.</p>", ...data };
  await page.route("**/questions/sample.json", (route) => route.fulfill({ json }));
  await page.goto("embedded/page.html");
  await page.locator("goodput-question[ready]").waitFor();
}

async function openOnDraft(page: Page, draft: object) {
  const entry = JSON.stringify({ version: 1, at: 0, text: JSON.stringify(draft) });
  await page.addInitScript(`localStorage.setItem("${DRAFT}", ${JSON.stringify(entry)})`);
  await open(page, ARGUMENT);
  return entry;
}

async function choose(page: Page, ...names: string[]) {
  for (const name of names) await page.getByLabel(name, { exact: true }).press("Space");
  await page.keyboard.press("Enter");
}

const stored = (page: Page, kind: string) =>
  page.evaluate((key) => localStorage.getItem(key), DRAFT.replace("draft", kind));

test("an argument is built by keyboard, survives a reload, and exports words as text", async ({ page }) => {
  await open(page, ARGUMENT);
  const status = page.getByRole("status");
  await choose(page, "Push");
  await expect(status).toContainText("Choose exactly 2.");
  expect(await stored(page, "first")).toBeNull();
  await choose(page, "Scalable");
  await expect(status).toContainText("Why Scalable.");
  await choose(page, "Scalable", "Pull");
  await expect(page.locator("#settled-options")).toBeFocused();
  for (const name of ["Push", "Followers", "Writes"]) await choose(page, name);

  const threshold = page.getByRole("textbox", { name: "Followers per account" });
  await threshold.fill("20k");
  await threshold.press("Enter");
  await expect(status).toContainText("By 20,000 followers");
  await threshold.fill("about 4,500 followers");
  await threshold.press("Enter");
  await page.getByRole("textbox", { name: "What decides" }).fill("# <b>x</b> [a](b)\n1. *c*\n---");
  await page.reload();
  await expect(status).toContainText("You said 4,500 followers");
  await expect(page.getByRole("img")).toHaveAccessibleName(/takes over at about 5,000\sfollowers/);
  await expect(page.locator(".compare")).toContainText(/# <b>x<\/b>[^]*The model\./);
  expect(await stored(page, "first")).toContain('"right":false');
  expect(await stored(page, "latest")).toContain('"right":true');
  await expectAccessible(page);

  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "decision record" }).click();
  const record = readFileSync(await (await saving).path(), "utf8");
  expect(record).toContain(["\\# \\<b\\>x\\</b\\> \\[a\\](b)\\", "1\\. \\*c\\*\\", "\\---"].join("\n"));
  expect(record).toContain("switch to “On read” at 4,500\u00a0followers");
});

test("a number typed in another language keeps its meaning", async ({ page }) => {
  await openOnDraft(page, {
    version: 1,
    checked: { options: ["Push", "Pull"], better: ["Push"], factors: ["Followers"], costs: ["Writes"] },
    typed: { text: "4.500", language: "pt-BR", value: 4500 },
  });
  await expect(page.getByRole("textbox", { name: "Followers per account" })).toHaveValue("4,500");
});

test("work from a later version is left untouched", async ({ page }) => {
  const entry = await openOnDraft(page, { version: 2 });
  await choose(page, "Push", "Pull");
  await expect(page.locator("#settled-options")).toBeVisible();
  await expect(page.getByRole("alert")).toBeVisible();
  expect(await stored(page, "draft")).toBe(entry);
});

test("a case is timed, paused, and marked by the learner", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, CASE);
  await page.clock.pauseAt(60_000);
  const press = (name: string) => page.getByRole("button", { name }).press("Enter");
  await press("Start the timer");
  await page.clock.runFor(30_000);
  await press("Pause");
  await page.getByRole("textbox").fill("Shed early");
  await page.clock.runFor(600_000);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("1:30");
  await press("Resume");
  await page.clock.runFor(91_000);
  await expect(page.getByRole("status")).toContainText("Time is up.");
  await page.clock.resume();
  await press("Mark my answer");
  await page.getByLabel("Number").check();
  await expect(page.getByText("The model.")).toBeHidden();
  await press("Show the model answer");
  await page.reload();
  await expect(page.getByRole("status")).toHaveText("By your own marking: 1 of 2.");
  await expect(page.getByRole("textbox")).toHaveValue("Shed early");
  await expect(page.getByText("The model.")).toBeVisible();
  await expectAccessible(page);
});
