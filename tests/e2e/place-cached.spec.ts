// A file of its own, because it needs a browser that has the back/forward cache. Playwright turns that off.

import config from "../../playwright.config.ts";
import { findChromium } from "../../scripts/lib/browsers.js";
import { expect, test } from "./fixtures.ts";
import { answer } from "./learner.ts";
import { loaded, readAt, withoutScrollAnchoring } from "./reader.ts";

test.use({
  launchOptions: {
    ...config.use?.launchOptions,
    executablePath: findChromium(),
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  },
});

test("a lesson out of the back/forward cache is at its place, though its cards were answered since", async ({
  page,
  context,
}) => {
  await withoutScrollAnchoring(page);
  await page.goto("rate-limiters.html");
  await loaded(page);
  await answer(page.locator("#question-window-start"), "en");
  await readAt(page, "#decision dl");
  await page.evaluate(() => {
    // Playwright cannot see into a page that comes out of the cache, so the page tells what it shows.
    addEventListener("pageshow", () => {
      setInterval(() => {
        const { top } = document.querySelector("#decision dl")!.getBoundingClientRect();
        localStorage.setItem("top", String(top));
      }, 50);
    });
  });
  await page.goto("glossary.html");
  const other = await context.newPage();
  await other.goto("rate-limiters.html");
  await loaded(other);
  await answer(other.locator("#question-window-edge"), "en");

  await page.bringToFront();
  await page.evaluate(() => history.back());
  await expect.poll(() => other.evaluate(() => Number(localStorage.getItem("top")))).toBeCloseTo(40, -1);
});
