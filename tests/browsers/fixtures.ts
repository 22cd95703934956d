import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { test as base, expect, inject } from "vitest";
import { pagesOf } from "../../scripts/lib/pages.js";
import { Browser, type Scheme } from "./engines.ts";
import { Tab } from "./tab.ts";

/** Puts `witness.js` in each page of a site. */
export function addWitness(site: string): void {
  for (const script of ["witness.js", "planted.js"]) cpSync(`tests/browsers/${script}`, `${site}/${script}`);
  for (const page of pagesOf(site)) {
    const file = `${site}/${page}`;
    writeFileSync(
      file,
      readFileSync(file, "utf8").replace("<script", '<script src="/witness.js"></script>$&'),
    );
  }
}

/** Gives a file's tests one browser and one server, and fails any test during which a page reports an error. */
export function testIn(folder: string, scheme: Scheme, width?: number) {
  const engine = inject("engine");
  const screenshots = `test-results/${engine}/${folder}`;
  return base.extend<{ site: string; browser: Browser; tab: Tab }>({
    site: [
      // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
      async ({}, use) => {
        const dist = mkdtempSync("build/served-");
        cpSync("dist", dist, { recursive: true });
        addWitness(`${dist}/site`);
        const server = spawn(process.execPath, [`${dist}/cli/goodput.js`, "serve", "--port", "0"]);
        const [address] = /http:\S+/.exec(String(await once(server.stdout, "data")));
        await use(address);
        server.kill();
        rmSync(dist, { recursive: true });
      },
      { scope: "file" },
    ],

    browser: [
      // eslint-disable-next-line no-empty-pattern -- as above
      async ({}, use) => {
        rmSync(screenshots, { recursive: true, force: true });
        const browser = new Browser();
        try {
          await (engine === "webkit" ? browser.startWebKit(scheme) : browser.startFirefox(scheme));
          await browser.driver.manage().window().setRect({ width: 1280, height: 1100 });
          await use(browser);
        } finally {
          await browser.stop();
        }
      },
      { scope: "file" },
    ],

    tab: async ({ site, browser }, use) => {
      const tab = new Tab(browser.driver, site, screenshots, width);
      await use(tab);
      expect(await tab.takeErrors()).toEqual([]);
    },
  });
}
