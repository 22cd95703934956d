// What only the tests need.

import { ensure, fromApt, fromCargo, fromConda } from "./install.js";
import { output, which } from "./shell.js";

const CHROMIUM_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

const HEADLESS_SHELL = "chromium-headless-shell";

const FIREFOX_NAMES = ["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"];

export function findChromium() {
  return CHROMIUM_NAMES.map(which).find(Boolean);
}

export function ensureChromium() {
  ensure({
    name: "Chromium or Chrome",
    works: findChromium,
    sources: [fromApt("chromium")],
    cure: "On Debian, run `sudo apt-get install chromium`. On macOS, run `brew install --cask google-chrome`.",
  });
}

/** Chromium without its own windows and menus, which cost a test more than the page does. It is optional. */
export function findHeadlessShell() {
  return which(HEADLESS_SHELL);
}

export function tryHeadlessShell() {
  if (!findHeadlessShell()) fromApt(HEADLESS_SHELL).install();
}

export function ensureChromedriver() {
  ensureChromium();
  ensure({
    name: "chromedriver",
    works: () => output("chromedriver", "--version"),
    sources: [fromApt("chromium-driver")],
    cure:
      "On Debian, run `sudo apt-get install chromium-driver`.\n" +
      "Elsewhere, put the chromedriver that matches your browser's version on PATH.",
  });
}

export function findFirefox() {
  return FIREFOX_NAMES.map(which).find(Boolean);
}

function ensureFirefox() {
  ensure({
    name: "Firefox",
    works: findFirefox,
    sources: [fromConda("conda-firefox", ["firefox", "geckodriver"]), fromApt("firefox-esr")],
    cure: "On Debian, run `sudo apt-get install firefox-esr`. On macOS, run `brew install --cask firefox`.",
  });
}

export function ensureGeckodriver() {
  ensureFirefox();
  ensure({
    name: "geckodriver",
    works: () => output("geckodriver", "--version"),
    sources: [fromCargo("geckodriver", "0.36.0")],
    cure: "Run `cargo install geckodriver`, or install it with your package manager.",
  });
}

/** WebKitGTK, which has Safari's engine. */
export function ensureWebKit() {
  ensure({
    name: "WebKitWebDriver or Xvfb",
    works: () => which("WebKitWebDriver") && which("Xvfb"),
    sources: [fromApt("webkit2gtk-driver", "xvfb")],
    cure:
      "On Debian, run `sudo apt-get install webkit2gtk-driver xvfb`.\n" +
      "This step runs only on Linux. Elsewhere, use a Debian container, or name the other steps.",
  });
}
