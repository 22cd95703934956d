// Playwright cannot drive a stock Firefox, so this one walk through the built site uses WebDriver BiDi.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { findFirefox } from "../../scripts/lib/browsers.js";
import { COMMAND } from "../node/grade/command.ts";
import { MODEL } from "../node/grade/model.ts";

test("a learner runs a lab, answers, repairs the bucket, and finds it all kept", async () => {
  const server = spawn(process.execPath, [COMMAND, "serve", "--port", "0"]);
  onTestFinished(() => void server.kill());
  const [site] = /http:\S+/.exec(String(await once(server.stdout, "data")));
  const browser = await launch({ browser: "firefox", executablePath: findFirefox() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  page.setDefaultTimeout(90_000);
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  // `waitForSelector` does not notice a change inside a shadow root.
  const find = (selector) => vi.waitUntil(() => page.$(selector), { timeout: 90_000, interval: 200 });
  const textOf = async (selector) => (await find(selector)).evaluate((node) => node.textContent);
  const expectText = (selector) => expect.poll(() => textOf(selector), { timeout: 90_000 });
  const follow = (selector) => Promise.all([page.waitForNavigation(), page.locator(selector).click()]);

  await page.goto(site);
  await (await find("goodput-lab[ready] >>> .transport input")).press("End");
  await expectText("goodput-lab >>> .explanation").toMatch(/200[^]*100/);
  await follow("li[data-lesson='rate-limiters.html'] h3 a");

  const card = "goodput-question[name=window-edge][ready] >>>";
  const { key } = JSON.parse(readFileSync("dist/site/data/en/questions/window-edge.json", "utf8"));
  await (await find(`${card} input`)).type(`${key.number.value}\n`);
  await expectText("goodput-question[name=window-edge] >>> [role=status]").toMatch(/Right/);

  const challenge = "goodput-challenge[ready] >>>";
  await (await find("goodput-challenge[ready]")).scrollIntoView();
  const editor = await find(`${challenge} .cm-content`);
  await (await find(`${challenge} button.primary`)).press("Enter");
  await find(`${challenge} .verdict.fail`);
  await find(`${challenge} [data-mistake=no-cap]`);
  await editor.focus();
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.evaluate((code) => document.execCommand("insertText", false, code), MODEL);
  await expectText(`${challenge} .cm-content`).toContain("/* called */");
  await (await find(`${challenge} button.primary`)).press("Enter");
  await find(`${challenge} .verdict.pass`);

  await page.goto(`${site}pt-BR/index.html`);
  await expectText("li[data-lesson='rate-limiters.html'] .solved").toMatch(/: 2 de /);
  await page.goto(`${site}my-service.html`);
  await find("goodput-lab >>> .finding");
  expect(problems).toEqual([]);
});
