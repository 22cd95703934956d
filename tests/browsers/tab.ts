import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { WebDriver, WebElement } from "selenium-webdriver";
import { expect, vi } from "vitest";
import { POLLING } from "./engines.ts";
import { findAll, frame, keepPainting, layoutFaults } from "./in-page.ts";

/** A file of the site that runs no script. */
const BLANK = "licences.txt";

const NOT_READY = [
  ":is(goodput-lab, goodput-question, goodput-challenge):not([ready])",
  "goodput-progress:not(:defined)",
  ".review main:not(:has(section:not([hidden])))",
].join();

/** The site in a browser. Selectors are those of `findAll`, and whatever needs an element waits for it. */
export class Tab {
  constructor(
    readonly driver: WebDriver,
    private readonly site: string,
    private readonly screenshots: string,
    /** Without it, a page has the whole window. */
    private readonly width?: number,
  ) {}

  /** Waits until every element of ours is ready. */
  async open(page: string): Promise<void> {
    const { driver, site, width } = this;
    const address = new URL(page, site).href;
    await driver.get(width ? site + BLANK : address);
    if (width) await driver.switchTo().frame(await driver.executeScript(frame, address, width));
    await expect.poll(() => this.read(NOT_READY, "outerHTML"), POLLING).toEqual([]);
  }

  /** What `witness.js` has noted since this was last asked. */
  takeErrors(): Promise<string[]> {
    return this.driver.executeScript(() => {
      const { witnessed = "" } = sessionStorage;
      sessionStorage.removeItem("witnessed");
      return witnessed.split("\0").slice(0, -1);
    });
  }

  /** One property of each element that matches now. */
  read(selector: string, property = "textContent"): Promise<string[]> {
    const script = `return (${findAll})(arguments[0]).map((element) => element[arguments[1]])`;
    return this.driver.executeScript(script, selector, property);
  }

  async find(selector: string): Promise<WebElement> {
    const script = `return (${findAll})(arguments[0])[0]`;
    return vi.waitFor(async () => {
      const element = await this.driver.executeScript(script, selector);
      if (!element) throw new Error(`Nothing matches ${selector}`);
      return element;
    }, POLLING);
  }

  expectText(selector: string) {
    const text = async () => (await this.read(selector)).join(" ").replace(/\s+/g, " ").trim();
    return expect.poll(text, { ...POLLING, message: selector });
  }

  /** In the middle of the window, where the page's own bar does not cover it. */
  async reach(selector: string): Promise<WebElement> {
    const element = await this.find(selector);
    await this.driver.executeScript(
      (it) => it.scrollIntoView({ block: "center", behavior: "instant" }),
      element,
    );
    return element;
  }

  async click(selector: string): Promise<void> {
    await (await this.reach(selector)).click();
  }

  async press(selector: string, keys: string): Promise<void> {
    await (await this.reach(selector)).sendKeys(keys);
  }

  /** Saves a screenshot of the window, scrolled to `selector`, and fails on a fault anywhere in the page's layout. */
  async look(name: string, selector = "html"): Promise<void> {
    const { driver } = this;
    await driver.executeScript(
      async (element) => {
        element.scrollIntoView({ behavior: "instant" });
        await new Promise(requestAnimationFrame);
      },
      await this.find(selector),
    );
    const file = join(this.screenshots, `${name}.png`);
    mkdirSync(dirname(file), { recursive: true });
    const pixel = await driver.executeScript(keepPainting);
    writeFileSync(file, await driver.takeScreenshot(), "base64");
    await driver.executeScript((it) => it.remove(), pixel);
    expect.soft(await driver.executeScript(layoutFaults), name).toEqual([]);
  }
}
