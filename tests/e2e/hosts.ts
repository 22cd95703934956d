import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { test as base, ownOrigins } from "./fixtures.ts";

export const STRICT = {
  "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};

/** All that the plainest host knows. Wasm and JSON go out as bytes. */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** A folder of files, on an origin of its own. */
class Host {
  readonly folder = mkdtempSync(join(tmpdir(), "goodput-"));
  origin = "";
  headers = {};
  readonly serve = ({ url }, response) => {
    const { pathname } = new URL(url, this.origin);
    try {
      const body =
        pathname === "/favicon.ico" ? "" : readFileSync(join(this.folder, decodeURIComponent(pathname)));
      response
        .writeHead(200, {
          "Content-Type": TYPES[extname(pathname)] ?? "application/octet-stream",
          ...this.headers,
        })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  };
  private readonly server = createServer(this.serve);

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    ownOrigins.add((this.origin = `http://127.0.0.1:${this.server.address().port}`));
    return this;
  }

  export(...args: string[]) {
    execFileSync(process.execPath, [resolve("dist/cli/goodput.js"), "export", ...args], { cwd: this.folder });
  }

  write(files: Record<string, string>) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(join(this.folder, name, ".."), { recursive: true });
      writeFileSync(join(this.folder, name), text);
    }
  }

  stop() {
    this.server.close().closeAllConnections();
    rmSync(this.folder, { recursive: true });
  }
}

export const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await new Host().start();
    await use(host);
    host.stop();
  },
});
