import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base, expect, ownOrigins } from "../fixtures.ts";
import { STRICT } from "../hosts.ts";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };
const WAITING = ":is(goodput-lab, goodput-question, goodput-challenge):not([ready])";

export const read = (...path: string[]) => readFileSync(join(...path), "utf8");
export const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    statSync(join(folder, file)).isFile(),
  );

/** A static host that can be stopped, started again and made to misbehave. */
class Host {
  /** The folder that is served under each path. The longest path wins. */
  folders: Record<string, string> = {};
  headers: Record<string, string> = { ...STRICT };
  /** Without their queries. */
  asked: string[] = [];
  /** Gives a file's contents in place of the folder's, or takes the response over and gives `true`. */
  meddle?: (path: string, response: ServerResponse) => string | Buffer | boolean | undefined;
  origin = "";
  private port = 0;
  private readonly server = createServer(({ url }, response) => {
    const { pathname } = new URL(url, this.origin);
    const path = pathname.replace(/\/$/, "/index.html");
    this.asked.push(path);
    const other = this.meddle?.(path, response);
    if (other === true) return;
    const [under] = Object.keys(this.folders)
      .filter((prefix) => path.startsWith(prefix))
      .sort((a, b) => b.length - a.length);
    try {
      const body = other || readFileSync(join(this.folders[under], path.slice(under.length)));
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, ...this.headers }).end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/html" }).end("<h1>Not found</h1>");
    }
  });

  serve(folder: string) {
    this.folders = { "/": folder };
  }

  async start() {
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    this.port = (this.server.address() as AddressInfo).port;
    this.origin = `http://127.0.0.1:${this.port}`;
    ownOrigins.add(this.origin);
  }

  stop() {
    this.server.close().closeAllConnections();
  }
}

export function exportFrom(dist: string, ...args: string[]) {
  execFileSync(process.execPath, [join(dist, "cli/goodput.js"), "export", ...args]);
}

/** These keep their names and contents from one release to the next. */
export const UNCHANGED = /quickjs-|types-worker-|diagnosticMessages|woff2/;

/**
 * Makes the build into a later one, and exports that: hashed files get new names, and the others new contents.
 * Each script, sheet and question ends in a mark.
 */
function makeNextRelease(dist: string, target: string) {
  const site = join(dist, "site");
  const hashed = readdirSync(join(site, "assets")).filter(
    (it) => /-[\w-]{8}\.\w+$/.test(it) && !UNCHANGED.test(it),
  );
  const names = new RegExp(hashed.join("|"), "g");
  const renamed = (text: string) => text.replace(names, (name) => name.replace(/..(?=\.\w+$)/, "_2"));
  for (const file of filesIn(site).filter((it) => !UNCHANGED.test(it) && it !== "service-worker.js")) {
    let content: string | Buffer = readFileSync(join(site, file));
    if (/\.(js|css)$/.test(file)) content = `${renamed(String(content))}\n/* next */`;
    if (file.includes("/questions/"))
      content = JSON.stringify({ ...JSON.parse(String(content)), next: true });
    if (file.endsWith("rate-limiters.html")) content = String(content).replace("</h1>", " (next)</h1>");
    rmSync(join(site, file));
    writeFileSync(join(site, renamed(file)), content);
  }
  writeFileSync(join(site, "service-worker.js"), "\n/* next */", { flag: "a" });
  exportFrom(dist, "site", target);
}

export const test = base.extend<
  { host: Host; scratch: string },
  { releases: { first: string; next: string } }
>({
  serviceWorkers: "allow",

  releases: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync("build/releases-");
      const [first, next, dist] = ["first", "next", "dist"].map((name) => join(folder, name));
      cpSync("dist", dist, { recursive: true });
      cpSync(join(dist, "site"), first, { recursive: true });
      makeNextRelease(dist, next);
      await use({ first, next });
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  // eslint-disable-next-line no-empty-pattern -- As above.
  scratch: async ({}, use) => {
    const folder = mkdtempSync("build/scratch-");
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  // eslint-disable-next-line no-empty-pattern -- As above.
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
  },

  baseURL: ({ host }, use) => use(host.origin),

  page: async ({ page, host, releases, problems }, use) => {
    host.serve(releases.first);
    await use(page);
    // What the worker itself asks of a host that is stopped, and the icon that a bare page is asked for.
    const expected = /ERR_CONNECTION_\w+ \S+(offline\.json|service-worker\.js)|favicon\.ico/;
    problems.push(...problems.splice(0).filter((problem) => !expected.test(problem)));
  },
});

export async function open(page: Page, address: string) {
  await page.goto(address);
  await expect(page.locator("#goodput-page")).toBeAttached();
  await expect(page.locator(WAITING)).toHaveCount(0);
}

/** Opens a page, and waits until it says that the course works offline. */
export async function save(page: Page, address: string) {
  await open(page, address);
  await expect(page.locator("footer .offline-note")).toBeVisible({ timeout: 90_000 });
}

/** Opens a page, and waits for the worker's answer to it, whatever that is. */
export async function visit(page: Page, address: string) {
  await page.addInitScript(() => {
    const toggle = Element.prototype.toggleAttribute;
    Element.prototype.toggleAttribute = function (...args) {
      if (this.matches(".offline-note")) this.setAttribute("data-answered", "");
      return toggle.apply(this, args);
    };
  });
  await open(page, address);
  await expect(page.locator(".offline-note[data-answered]")).toBeAttached({ timeout: 90_000 });
}

export const scopes = (page: Page) =>
  page.evaluate(async () =>
    (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => new URL(scope).pathname).sort(),
  );

/** The path of every file in the origin's caches, once for each copy. */
export const heldPaths = (page: Page) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => new URL(url).pathname);
  });

/** Which release the page is given, for each kind of file that keeps its name. */
export const releasesGiven = (page: Page) =>
  page.evaluate(async () => {
    const scripts = ["page.js", "goodput.js", "lab-worker.js", "lesson.css"].map((name) => `assets/${name}`);
    const texts = [...scripts, "data/en/questions/window-edge.json"].map(async (path) =>
      (await fetch(path)).text(),
    );
    const isNext = (text: string) => /next \*\/$|"next":true\}$/.test(text);
    return [...new Set((await Promise.all(texts)).map((text) => (isNext(text) ? "next" : "first")))];
  });

/** As a browser does to a worker that has been idle. */
export async function stopWorkers(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await devtools.detach();
}
