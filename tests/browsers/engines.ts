// Starts a stock browser under its own WebDriver server. Selenium is only the client: it finds and downloads nothing.

import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findFirefox } from "../../scripts/lib/browsers.js";

export type Scheme = "light" | "dark";

/** The limit only catches a hang: a slow machine must not fail a test. */
const PATIENCE_MS = 120_000;
export const POLLING = { timeout: PATIENCE_MS, interval: 50 };

const LOOPBACK = "127.0.0.1";

/** A browser with an empty profile. */
export class Browser {
  driver!: WebDriver;

  private readonly home = mkdtempSync(join(tmpdir(), "goodput-browser-"));
  private readonly programs: ChildProcess[] = [];

  async startWebKit(scheme: Scheme): Promise<void> {
    // WebKitGTK cannot run without a display.
    const screen = await this.run("Xvfb", [
      "-displayfd",
      "1",
      "-screen",
      "0",
      "1400x1100x24",
      "-nolisten",
      "tcp",
    ]);
    const [display] = await once(createInterface(screen.stdout), "line");
    const port = await findFreePort(LOOPBACK);
    await this.run("WebKitWebDriver", [`--host=${LOOPBACK}`, `--port=${port}`], {
      DISPLAY: `:${display}`,
      GTK_THEME: `Adwaita:${scheme}`,
      NO_AT_BRIDGE: "1",
      // There is no GPU, and imitating one is slower than doing without.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    });
    await this.connect(port, {});
  }

  async startFirefox(scheme: Scheme): Promise<void> {
    const port = await findFreePort(LOOPBACK);
    await this.run("geckodriver", ["--host", LOOPBACK, "--port", `${port}`]);
    await this.connect(port, {
      "moz:firefoxOptions": {
        binary: findFirefox(),
        args: ["-headless"],
        prefs: { "ui.systemUsesDarkTheme": Number(scheme === "dark") },
      },
    });
  }

  async stop(): Promise<void> {
    try {
      await this.driver?.quit();
    } finally {
      for (const program of this.programs.reverse()) if (program.kill()) await once(program, "exit");
      rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
    }
  }

  /** Rejects if the program is missing. */
  private async run(name: string, args: string[], env = {}) {
    const { home } = this;
    const program = spawn(name, args, { env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...env } });
    await once(program, "spawn");
    this.programs.push(program);
    // A full pipe would stop it.
    program.stdout.resume();
    program.stderr.resume();
    return program;
  }

  private async connect(port: number, capabilities: object): Promise<void> {
    const address = `http://${LOOPBACK}:${port}`;
    await waitForServer(address, PATIENCE_MS);
    const timeouts = { script: PATIENCE_MS, pageLoad: PATIENCE_MS };
    const executor = new Executor(new HttpClient(address));
    this.driver = await WebDriver.createSession(executor, new Capabilities({ ...capabilities, timeouts }));
  }
}
