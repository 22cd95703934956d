// npm test -- [STEP...]

import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  ensureChromedriver,
  ensureChromium,
  ensureGeckodriver,
  ensureWebKit,
  tryHeadlessShell,
} from "./lib/browsers.js";
import { ensureMypy } from "./lib/python.js";
import { Failure, chooseSteps, main, root, run, runPackage, say, succeeds, timed } from "./lib/shell.js";
import { build } from "./lib/site.js";
import {
  WASM_TARGET,
  ensureBindgen,
  ensureLinters,
  ensurePackages,
  ensureRust,
  ensureUnzip,
  ensureWasmPack,
} from "./lib/toolchain.js";

const WASM_FEATURES = ["--no-default-features", "--features", "lesson,tools"];

/** @param {string[]} args */
function clippy(...args) {
  // Not `cargo clippy`, which can pick the clippy of another toolchain.
  run("cargo-clippy", ["clippy", "--locked", ...args, "--", "--deny", "warnings"]);
}

/** @param {"--chrome" | "--firefox"} browser */
function wasmTests(browser) {
  run("wasm-pack", ["test", "--headless", browser, "--mode", "no-install", "--", ...WASM_FEATURES], {
    // The limit only catches a hang: a slow machine must not fail a test.
    WASM_BINDGEN_TEST_TIMEOUT: "300",
    // Otherwise a suite that does not ask for a browser is passed over, and counts as a success.
    WASM_BINDGEN_USE_BROWSER: "1",
    // The runner rewrites each suite before it starts, and debug information would be most of that work.
    CARGO_PROFILE_DEV_DEBUG: "false",
  });
}

/** Each challenge has modules of the same names, so each is checked apart. */
function checkPython() {
  for (const challenge of readdirSync(join(root, "www", "challenges")))
    run("mypy", [join("www", "challenges", challenge, "python")]);
}

/** @param {string} project */
function vitest(project) {
  runPackage("vitest", "run", "--project", project);
}

const linters = [ensureRust, ensureLinters];
const wasmPack = [ensureRust, ensureBindgen, ensureWasmPack];
const site = () => timed("The build", () => build());

/** @type {Record<string, { needs: (() => void)[], check: () => void }>} */
const steps = {
  rustfmt: { needs: linters, check: () => run("cargo-fmt", ["--all", "--check"]) },
  prettier: { needs: [ensurePackages], check: () => runPackage("prettier", "--check", ".") },
  mypy: { needs: [ensureMypy], check: checkPython },
  clippy: {
    needs: linters,
    check() {
      clippy("--all-targets", "--workspace");
      clippy("--all-targets", "--no-default-features");
      clippy("--lib", "--package", "goodput-bench", "--target", WASM_TARGET);
      clippy("--lib", "--tests", "--target", WASM_TARGET, ...WASM_FEATURES);
    },
  },
  // The next two read the declarations that the build generates.
  tsc: {
    needs: [site],
    check() {
      // A service worker's globals are not a page's.
      for (const project of [".", "www/src/offline/worker"]) runPackage("tsc", "--project", project);
    },
  },
  eslint: { needs: [site], check: () => runPackage("eslint", "--max-warnings", "0") },
  cargo: { needs: [ensureRust], check: () => run("cargo", ["test", "--locked"]) },
  chromium: { needs: [...wasmPack, ensureChromedriver], check: () => wasmTests("--chrome") },
  firefox: { needs: [...wasmPack, ensureGeckodriver], check: () => wasmTests("--firefox") },
  vitest: { needs: [ensureUnzip, site], check: () => vitest("node") },
  "webkit-site": { needs: [ensureWebKit, site], check: () => vitest("webkit") },
  "firefox-site": { needs: [ensureGeckodriver, site], check: () => vitest("firefox") },
  playwright: {
    needs: [ensureChromium, tryHeadlessShell, ensureUnzip, site],
    check: () => runPackage("playwright", "test"),
  },
};

main(() => {
  const chosen = chooseSteps(steps, process.argv.slice(2));
  /** @type {Map<() => void, boolean>} */
  const met = new Map();
  /** @param {() => void} need */
  const meet = (need) => {
    if (!met.has(need)) met.set(need, succeeds(need));
    return met.get(need);
  };

  // One failure does not hide the next: every step that can run does.
  const results = chosen.map(([name, { needs, check }]) => {
    say(`Step ${name}`);
    return { name, passed: needs.every(meet) && timed(`Step ${name}`, () => succeeds(check)) };
  });
  const failed = results.filter(({ passed }) => !passed).map(({ name }) => name);
  if (failed.length > 0) {
    throw new Failure(`Failed: ${failed.join(", ")}. To repeat: npm test -- ${failed.join(" ")}`);
  }
  say(`Passed: ${results.map(({ name }) => name).join(", ")}`);
});
