import { defineConfig } from "@playwright/test";
import { findChromium, findHeadlessShell } from "./scripts/lib/browsers.js";

export default defineConfig({
  testDir: "tests/e2e",
  // A run empties its folder when it starts, so each run has its own. Workers inherit the name.
  outputDir: (process.env.GOODPUT_TEST_RESULTS ??= `test-results/${process.pid}`),
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // The limits only catch a hang: a slow machine must not fail a test.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    // Each test would fetch the whole course. Those of offline use allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findHeadlessShell() ?? findChromium(),
      // With no graphics card, emulating one is a third of the work.
      args: [
        "--disable-gpu",
        "--disable-background-networking",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
      // In the C locale, Chromium drops a download's name if it has an accent.
      env: { ...process.env, LC_ALL: "C.UTF-8" },
    },
  },
});
