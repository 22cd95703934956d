// Ways into the pages, which the capture of a release and its tests share.

import { expect, type Page } from "@playwright/test";
import { findLab } from "../e2e/lab-page.ts";

/** Opens someone's page, whose script is the one that docs/embedding.md shows. */
export async function embed(page: Page, site: string, html: string) {
  const icon = '<link rel="icon" href="data:,">';
  const body = html.replace("https://course.example/goodput/", site).replace("<title>", `${icon}<title>`);
  await page.route(`${site}theirs.html`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("theirs.html");
  await expect(page.locator("[ready]")).toHaveCount(html.match(/<goodput-/g).length);
}

/** A page of only these elements, such as `question/window-edge`. */
export function pageOf(ids: string[]) {
  const elements = ids.map((id) => id.replace(/(.+)\/(.+)/, '<goodput-$1 name="$2"></goodput-$1>'));
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Stored work</title>
    <script type="module" src="https://course.example/goodput/assets/goodput.js"></script>${elements.join("")}`;
}

/** Uses each element of `embedding/page.html` once, and gives the events that reach the document. */
export async function resultsOfEmbedded(page: Page, site: string, html: string) {
  await page.addInitScript(() => {
    window.results = [];
    document.addEventListener("goodput-result", ({ detail, target }) =>
      window.results.push({ from: target.localName, detail }),
    );
  });
  await embed(page, site, html);
  // With reduced motion, `autoplay` shows the end of the run.
  await findLab(page, "boundary-burst");
  await page.waitForFunction(() => window.results.length === 1);
  await (await findLab(page, "bucket")).finish();
  await page.waitForFunction(() => window.results.length === 2);
  for (const [name, text] of [
    ["window-edge", "100"],
    ["window-edge", "200"],
    ["bucket-wait", "0,350 s"],
  ]) {
    await page.locator(`goodput-question[name=${name}]`).getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("button", { name: "Run the tests" }).click();
  await page.waitForFunction(() => window.results.at(-1).detail.kind === "challenge");
  return page.evaluate(() => window.results);
}

/** Follows a link to a lab, and plays its run to the end. */
export async function followLabLink(page: Page, link: string) {
  await page.goto(link);
  const { lab, settle, finish, unfold } = await findLab(page, /#lab=([\w-]+)/.exec(link)[1]);
  await settle();
  await finish();
  await unfold("Link and data");
  return lab;
}
