import { gzipSync } from "node:zlib";
import type { BrowserContext, Response } from "@playwright/test";
import { pagesOf } from "../../scripts/lib/pages.js";
import { filesOf, isStandalone } from "../../scripts/lib/weight.js";
import { expect, test } from "./fixtures.ts";

const SITE = "dist/site";
const pages = pagesOf(SITE);

/** Every file fetched from now on, by its path in the site. */
function watchFetches(context: BrowserContext) {
  const fetched = new Map<string, Response>();
  context.on("response", (response) => fetched.set(new URL(response.url()).pathname.slice(1), response));
  return fetched;
}

for (const name of pages) {
  const isLimited = !isStandalone(SITE, name);
  test(`${name} fetches ${isLimited ? "at most 200 kB gzipped, and " : ""}nothing that the build left uncounted`, async ({
    page,
    context,
  }) => {
    const fetched = watchFetches(context);
    await page.goto(name);
    await expect(
      page.locator(":is(goodput-lab, goodput-question, goodput-challenge):not([ready])"),
    ).toHaveCount(0);
    await page.waitForLoadState("networkidle");

    const bodies = await Promise.all([...fetched.values()].map((response) => response.body()));
    expect([...fetched.keys()]).toContain(name);
    if (isLimited)
      expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(200_000);
    const counted = filesOf(SITE, name);
    expect([...fetched.keys()].filter((file) => !counted.includes(file))).toEqual([]);
  });
}

test("the editor is fetched when it comes near, and the grader when the editor is entered", async ({
  page,
  context,
}) => {
  const fetched = watchFetches(context);
  const matching = (pattern: RegExp) => [...fetched.keys()].filter((file) => pattern.test(file));
  const [editor, grader] = [/\/editor-/, /browser-worker|quickjs|tools_bg|type-help|types-worker/];
  await page.goto("rate-limiters.html");
  const challenge = page.locator("goodput-challenge[ready]");
  await expect(challenge).toContainText("export class TokenBucketLimiter");
  await page.waitForLoadState("networkidle");
  expect([...matching(editor), ...matching(grader)]).toEqual([]);

  await challenge.scrollIntoViewIfNeeded();
  await expect(challenge.getByRole("textbox")).toBeVisible();
  expect(matching(editor)).toHaveLength(1);
  expect(matching(grader)).toEqual([]);

  await challenge.getByRole("textbox").focus();
  await expect.poll(() => matching(/tools_bg/)).toHaveLength(1);
});
