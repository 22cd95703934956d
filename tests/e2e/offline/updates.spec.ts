// How a new release, or an edit, reaches someone who holds the course.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { expect } from "../fixtures.ts";
import { findLab } from "../lab-page.ts";
import {
  UNCHANGED,
  filesIn,
  heldPaths,
  open,
  read,
  releasesGiven,
  save,
  scopes,
  stopWorkers,
  test,
  visit,
} from "./fixtures.ts";

const LESSON = "rate-limiters.html";

/** The page and all that it loads are of this release. */
async function expectRelease(page: Page, release: "first" | "next") {
  await expect(page.locator("h1")).toHaveText(release === "next" ? /\(next\)$/ : /[^)]$/);
  expect(await releasesGiven(page)).toEqual([release]);
}

test("an update leaves a tab in which someone types on its own release, until it is closed", async ({
  page,
  context,
  host,
  releases,
}) => {
  host.headers["Cache-Control"] = "no-store";
  await save(page, LESSON);
  const challenge = page.locator("goodput-challenge[ready]");
  await challenge.scrollIntoViewIfNeeded();
  await challenge.locator(".cm-content").press("ControlOrMeta+a");
  const solution = read("www/challenges/token-bucket/solution.ts");
  await page.keyboard.insertText(`${solution}\n// before`);
  const opened = await page.evaluate(() => performance.timeOrigin);

  host.serve(releases.next);
  host.asked = [];
  const other = await context.newPage();
  await save(other, LESSON);
  await expectRelease(other, "next");
  expect(host.asked.filter((path) => UNCHANGED.test(path) || /variants|tails\.html/.test(path))).toEqual([]);
  await stopWorkers(other);

  await page.bringToFront();
  await page.keyboard.type(" and after");
  await expect(challenge.locator(".cm-content")).toContainText("// before and after");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(challenge.locator(".verdict.pass")).toBeVisible();
  const { finish, explanation } = await findLab(page, "bucket");
  await finish();
  await expect(explanation).not.toBeEmpty();
  await expectRelease(page, "first");
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(opened);

  const files = new Set(filesIn(releases.next).map((file) => `/${file}`));
  const outlived = async () =>
    (await heldPaths(other)).filter((path, at, all) => !files.has(path) || all.indexOf(path) !== at);
  expect((await outlived()).length).toBeGreaterThan(50);
  await page.close();
  host.stop();
  await save(other, LESSON);
  await expectRelease(other, "next");
  expect(await outlived()).toEqual(["/ledger-v1"]);
});

test("one reload of a single tab gives the whole new release, whatever the browser has cached", async ({
  page,
  host,
  releases,
}) => {
  host.headers["Cache-Control"] = "max-age=31536000";
  await save(page, "pt-BR/index.html");
  await save(page, LESSON);
  host.serve(releases.next);
  await page.reload();
  await expectRelease(page, "next");
  await expect(page.getByText("works offline")).toBeVisible();
  host.stop();
  await open(page, `pt-BR/${LESSON}`);
  await expect(page.locator("h1")).toContainText("(next)");
});

test("a deploy in the middle of the first download leaves one whole release", async ({
  page,
  host,
  releases,
}) => {
  host.meddle = (path) => void (path.includes("tools_bg") && host.serve(releases.next));
  await save(page, "glossary.html");
  host.stop();
  await open(page, LESSON);
  await expectRelease(page, "next");
});

for (const [fault, stale] of Object.entries({
  "a script that a CDN still holds": /goodput\.js/,
  "a list that is not yet uploaded": /offline\.json/,
  "a page that is not yet uploaded": /rate-limiters\.html/,
})) {
  test(`${fault} keeps the learner on the earlier release, whole`, async ({ page, host, releases }) => {
    await save(page, LESSON);
    host.serve(releases.next);
    host.meddle = (path) => stale.test(path) && readFileSync(releases.first + path);
    await visit(page, LESSON);
    await expectRelease(page, "first");
    host.stop();
    await open(page, LESSON);
    await expectRelease(page, "first");

    host.meddle = undefined;
    await host.start();
    await save(page, LESSON);
    await expectRelease(page, "next");
  });
}

test("a page that Back restores after its release has gone is loaded again", async ({
  page,
  host,
  releases,
}) => {
  host.meddle = (path) => void (path === "/offline.json" && host.serve(releases.next));
  await save(page, LESSON);
  await expect(page.locator("h1")).not.toContainText("(next)");
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await expectRelease(page, "next");
});

test("after a rebuild, one reload shows an edit to a script, a sheet or a page", async ({
  page,
  host,
  releases,
  scratch,
}) => {
  const site = join(scratch, "dist/site");
  cpSync(releases.first, site, { recursive: true });
  for (const name of ["scripts", "www", "package.json", "tsconfig.json"])
    cpSync(name, join(scratch, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(scratch, "node_modules"));
  host.serve(site);
  await save(page, LESSON);

  writeFileSync(join(site, "assets/page.js"), ';document.title = "Edited";', { flag: "a" });
  writeFileSync(join(site, "assets/lesson.css"), "h1 { order: 7 }", { flag: "a" });
  writeFileSync(join(site, LESSON), read(site, LESSON).replace("</h1>", " (edited)</h1>"));
  execFileSync(process.execPath, ["scripts/offline.js"], { cwd: scratch });
  await page.reload();
  await expect(page).toHaveTitle("Edited");
  await expect(page.locator("h1")).toHaveCSS("order", "7");
  await expect(page.locator("h1")).toContainText("(edited)");
});

test("pages that a host rewrites or an instructor edits are shown as they are, offline too", async ({
  page,
  host,
  releases,
}) => {
  let note = "Week 1";
  host.meddle = (path) =>
    path.endsWith(".html") &&
    read(releases.first, path)
      .replace("</h1>", ` ${note}</h1>`)
      .replace(/data-release="(\w+)"/, "data-release=$1");
  await save(page, LESSON);
  note = "Week 2";
  await page.reload();
  await expect(page.locator("h1")).toContainText("Week 2");
  host.meddle = undefined;
  await open(page, "queues.html");
  host.stop();
  for (const [address, heading] of Object.entries({
    [LESSON]: /Week 2/,
    "tails.html": /Week 1/,
    "queues.html": /\D$/,
  })) {
    await open(page, address);
    await expect(page.locator("h1")).toHaveText(heading);
  }
});

test("a sheet that was edited by hand is used online, and is neither held nor promised", async ({
  page,
  host,
  releases,
}) => {
  host.meddle = (path) => path === "/assets/site.css" && `${read(releases.first, path)} h1 { order: 7 }`;
  await visit(page, "glossary.html");
  await visit(page, "summary.html");
  await expect(page.locator("h1")).toHaveCSS("order", "7");
  await expect(page.getByText("works offline")).toBeHidden();
  host.stop();
  await open(page, LESSON);
});

for (const [what, heading] of Object.entries({
  nothing: "Not found",
  "another app that answers every address": "Another app",
  "a release from before offline use": "Earlier",
})) {
  test(`when the host serves ${what}, that shows at once and the worker goes`, async ({
    page,
    host,
    releases,
    problems,
  }) => {
    await save(page, "index.html");
    host.folders = {};
    if (heading === "Another app") host.meddle = () => "<h1>Another app</h1>";
    if (heading === "Earlier") {
      host.serve(releases.next);
      const earlier = read(releases.next, "index.html")
        .replace(/ data-release="\w+"/, "")
        .replace(/<h1.*<\/h1>/, "<h1>Earlier</h1>");
      host.meddle = (path, response) =>
        /^\/(offline\.json|service-worker)/.test(path)
          ? Boolean(response.writeHead(404).end())
          : path === "/index.html" && earlier;
    }
    await page.reload();
    await expect(page.locator("h1")).toHaveText(heading);
    if (heading === "Earlier") expect(await releasesGiven(page)).toEqual(["next"]);
    await expect.poll(() => scopes(page)).toEqual([]);
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
    expect(problems.splice(0).filter((problem) => !/404|MIME type/.test(problem))).toEqual([]);
  });
}

test("deleting the list turns offline use off, so that any file can be edited", async ({
  page,
  host,
  releases,
  problems,
}) => {
  await save(page, "glossary.html");
  host.meddle = (path, response) =>
    path === "/offline.json"
      ? Boolean(response.writeHead(404).end())
      : path === "/assets/site.css" && `${read(releases.first, path)} h1 { order: 7 }`;
  for (const address of ["summary.html", "glossary.html"]) await visit(page, address);
  await expect(page.locator("h1")).toHaveCSS("order", "7");
  await expect(page.getByText("works offline")).toBeHidden();
  expect(await heldPaths(page)).toEqual([]);
  expect(problems.splice(0).filter((problem) => !problem.includes("404"))).toEqual([]);
});
