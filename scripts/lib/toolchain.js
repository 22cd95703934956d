// What building needs, and where each piece can come from.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ensure, fromApt, fromCargo, fromConda, fromNpm, fromRustup } from "./install.js";
import { Failure, attempt, output, readJson, root, say, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

const BINARYEN_VERSION = "121.0.0";

/** Also holds clippy, rustfmt, wasm-pack and wasm-opt. */
const condaRust = fromConda("conda-rust", [
  "rust=1.96",
  `rust-std-${WASM_TARGET}=1.96`,
  "wasm-pack",
  "binaryen",
]);

/**
 * @param {string} file
 * @param {RegExp} pattern
 */
function quotedIn(file, pattern) {
  const found = pattern.exec(readFileSync(join(root, file), "utf8"))?.[1];
  if (!found) throw new Failure(`${file} has nothing that matches ${String(pattern)}.`);
  return found;
}

/**
 * @param {string | undefined} text Holds a version, as `rustc 1.95.0` does.
 * @param {string} least
 */
function atLeast(text, least) {
  const version = /\d[\d.]*/.exec(text ?? "")?.[0];
  return version !== undefined && version.localeCompare(least, "en", { numeric: true }) >= 0;
}

/** @param {string} file */
function lockedPackages(file) {
  /** @typedef {{ packages: Record<string, { version: string, optional?: boolean }> }} Lockfile */
  return existsSync(join(root, file)) ? /** @type {Lockfile} */ (readJson(join(root, file))).packages : {};
}

export function ensurePackages() {
  const node = quotedIn("package.json", /"node": ">=(.+)"/);
  if (!atLeast(process.version, node)) {
    throw new Failure(`This is Node ${process.version}. Install Node ${node} or later: https://nodejs.org`);
  }
  // npm writes this list last, so an interrupted install has none.
  const installed = lockedPackages("node_modules/.package-lock.json");
  const current = Object.entries(lockedPackages("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
  if (current) return;
  say("Installing the npm dependencies");
  if (!attempt("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"])) {
    throw new Failure(
      "The npm dependencies could not be installed.\nCheck your connection, then run `npm ci`.",
    );
  }
}

export function ensureRust() {
  const version = quotedIn("Cargo.toml", /^rust-version = "(.+)"/m);
  ensure({
    name: `Rust ${version} or later with the ${WASM_TARGET} target`,
    works: () =>
      atLeast(output("rustc", "--version"), version) &&
      existsSync(output("rustc", "--print", "target-libdir", "--target", WASM_TARGET) ?? ""),
    sources: [fromRustup("target", "add", WASM_TARGET), condaRust],
    cure:
      `With rustup (https://rustup.rs), run \`rustup update\` and \`rustup target add ${WASM_TARGET}\`.\n` +
      "Or put micromamba on PATH and run this again.",
  });
}

export function ensureBindgen() {
  const version = quotedIn("Cargo.lock", /^name = "wasm-bindgen"\s+version = "(.+)"/m);
  ensure({
    name: `wasm-bindgen ${version}`,
    works: () => output("wasm-bindgen", "--version")?.split(" ")[1] === version,
    sources: [fromCargo("wasm-bindgen-cli", version)],
    cure: `Check your connection and C compiler, then run \`cargo install wasm-bindgen-cli --version ${version}\`.`,
  });
}

export function ensureWasmOpt() {
  const major = String(parseInt(BINARYEN_VERSION));
  ensure({
    name: `wasm-opt ${major} or later`,
    works: () => atLeast(output("wasm-opt", "--version"), major),
    sources: [fromNpm("binaryen", BINARYEN_VERSION)],
    cure: "Run `npm install --global binaryen`, or install binaryen with your package manager.",
  });
}

export function ensureLinters() {
  ensure({
    name: "clippy or rustfmt",
    works: () => output("cargo-clippy", "--version") && output("rustfmt", "--version"),
    sources: [fromRustup("component", "add", "clippy", "rustfmt"), condaRust],
    cure: "Run `rustup component add clippy rustfmt`.",
  });
}

export function ensureWasmPack() {
  ensure({
    name: "wasm-pack",
    works: () => output("wasm-pack", "--version"),
    sources: [fromConda("conda-wasm-pack", ["wasm-pack=0.14"]), fromCargo("wasm-pack", "0.14.0")],
    cure: "Run `cargo install --locked wasm-pack`, or install it with your package manager.",
  });
}

/** For the tests of the exports, which unpack and set them up as a server would. */
export function ensureUnzip() {
  ensure({
    name: "unzip or curl",
    works: () => which("unzip") && which("curl"),
    sources: [fromApt("unzip", "curl")],
    cure: "On Debian, run `sudo apt-get install unzip curl`.",
  });
}
