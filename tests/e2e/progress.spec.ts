import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { csvParse } from "d3-dsv";
import type { Outline } from "../../www/src/base/outline.ts";
import { goodput } from "../node/grade/command.ts";
import { expect, test } from "./fixtures.ts";

const NOTE = "<img src=x> is\nunclear";

async function flag(page: Page, button: Locator) {
  await button.press("Enter");
  await expect(page.getByLabel("What is wrong or unclear?")).toBeFocused();
  await page.keyboard.insertText(NOTE);
  await page.getByRole("button", { name: "Save the flag" }).press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Nothing was sent.");
  return page.getByLabel("The flag, as text").inputValue();
}

async function expectAccessiblePart(page: Page, selector: string) {
  expect((await new AxeBuilder({ page }).include(selector).analyze()).violations).toEqual([]);
}

const offer = (page: Page, text: string) =>
  page.locator("input[type=file]").setInputFiles({ name: "p.json", mimeType: "", buffer: Buffer.from(text) });

test("a lab's flag reopens its settings, travels, and stays removed", async ({ page }) => {
  await page.goto("rate-limiters.html#lab=bucket&v=1&capacity=7");
  await expect(page.locator(".passage:not(:has(> .flag-button))")).toHaveCount(0);
  const button = page.locator("goodput-lab[name=bucket]").getByRole("button", { name: "Flag this lab" });
  expect(await flag(page, button)).toMatch(
    /Item: lab\/bucket\nLanguage: en\nLink: http.*#lab=bucket.*capacity=7/,
  );
  await expectAccessiblePart(page, "goodput-flag");
  await page.keyboard.press("Escape");
  await expect(button).toBeFocused();

  await page.goto("progress.html");
  await page.getByLabel("Your name").fill("Zoë / Z");
  const saving = page.waitForEvent("download");
  await page.keyboard.press("Enter");
  expect((await saving).suggestedFilename()).toMatch(/^goodput-progress-Zoë-Z-[\d-]+\.json$/);
  const file = readFileSync(await (await saving).path(), "utf8");

  await page.evaluate(() => localStorage.clear());
  await offer(page, file);
  await expect(page.locator(".said")).toContainText("exported by Zoë / Z");
  await expect(page.locator("#flags .note")).toHaveText(NOTE);
  await expect(page.locator("#flags h3 a")).toHaveAttribute(
    "href",
    /rate-limiters.html#lab=bucket.*capacity=7/,
  );

  await page.getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("button", { name: "Undo" })).toBeFocused();
  await offer(page, file);
  await expect(page.locator(".said")).toContainText("nothing new");
  await expect(page.locator("#flags")).toContainText("You have no flags");
});

test("the learner's page and the gradebook give the same tallies", async ({ page }) => {
  const outline = JSON.parse(readFileSync("dist/site/data/en/outline.json", "utf8")) as Outline;
  const exercises = outline.flatMap((lesson) => lesson.exercises);
  const designCase = exercises.find(({ isSelfMarked }) => isSelfMarked)?.id ?? "";
  const attempts: [id: string, first: boolean, latest: boolean][] = [
    [designCase, true, true],
    ["question/bucket-wait", true, false],
    ["question/window-edge", false, true],
    ["challenge/token-bucket", false, true],
    ["question/removed", true, true],
  ];
  const entry = (right: boolean) => ({ version: 1, at: 1, text: "", right });
  const entries = attempts.flatMap(([id, first, latest]) => [
    [`first/${id}`, entry(first)] as const,
    [`latest/${id}`, entry(latest)] as const,
  ]);
  const file = JSON.stringify({
    format: "goodput-progress",
    version: 1,
    at: 1,
    entries: Object.fromEntries(entries),
  });

  const [row] = csvParse(goodput(["report", "p.json"], { "p.json": file }).stdout);
  expect(row).toMatchObject({ solved: "3", exercises: String(exercises.length), right_first_time: "2" });
  await page.goto("progress.html");
  await offer(page, file);
  await expect(page.locator(".tally strong")).toHaveText([`3 of ${String(exercises.length)}`, "2 of 4"]);
});

test("the sandbox's flag holds its scenarios, and says when it cannot be saved", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.goto("sandbox.html");
  await expect(page.locator("goodput-sandbox .transport")).toBeVisible();
  expect(await flag(page, page.getByRole("button", { name: "Flag this lab" }))).toMatch(
    /#lab=sandbox&v=1&a=.+&b=/,
  );
  await expect(page.getByRole("dialog")).toContainText("could not save the flag");
});

test("imports show both tries, keep the older draft, and make no link off the site", async ({ page }) => {
  const id = "challenge/token-bucket";
  const entry = (at: number, text: string, right?: boolean) => ({ version: 1, at, text, right });
  const fileAt = (at: number, right: boolean) =>
    JSON.stringify({
      format: "goodput-progress",
      version: 1,
      at,
      entries: {
        [`first/${id}`]: entry(at, "", right),
        [`latest/${id}`]: entry(at, "", right),
        [`draft/${id}`]: entry(at, `draft ${String(at)}`),
        "flag/1": entry(1, "lab/gone\nen\njavascript:void 0\nGone\nA note"),
      },
    });
  await page.goto("progress.html");
  await offer(page, fileAt(2, true).slice(0, -5));
  await expect(page.locator(".said")).toContainText("It stops before its end");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await offer(page, fileAt(2, true));
  await offer(page, fileAt(1, false));
  await expect(page.locator("#kept pre")).toHaveText("draft 1");
  const lesson = page.locator("details", { hasText: "token-bucket" }).first();
  await lesson.locator("summary").press("Enter");
  await expect(lesson.locator("tr", { hasText: "Challenge: token-bucket" }).locator("td")).toHaveText([
    "Wrong",
    "Right",
  ]);
  await expect(page.locator("#flags h3:not(:has(a))")).toHaveText("Gone");
  await expectAccessiblePart(page, "goodput-progress");
  await page.getByRole("button", { name: "Use this draft" }).click();
  await expect(page.locator("#kept pre")).toHaveText("draft 2");
});
