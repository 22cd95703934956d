// The licences of all that the site and the command hold of other people's work.

import { appendFileSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure, output, readJson, root, say } from "./shell.js";
import { WASM_TARGET } from "./toolchain.js";
import { crates } from "./wasm.js";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Library */

export const BUNDLED = join(root, "build", "bundled");
/** The package that holds this engine does not hold its notice. */
const QUICKJS_NOTICE = `QuickJS-NG, inside quickjs-wasi (MIT, on the same terms as Goodput above)

Copyright (c) 2017-2026 Fabrice Bellard
Copyright (c) 2017-2024 Charlie Gordon
Copyright (c) 2023-2026 Ben Noordhuis
Copyright (c) 2023-2026 Saúl Ibarra Corretgé

Its character tables are under the Unicode License V3. Copyright © 1991-2026 Unicode, Inc.
Both texts: https://github.com/quickjs-ng/quickjs/blob/master/LICENSE`;
const LICENCE_FILE = /^(licen[sc]e|unlicense|copying|notice|third.?party)/i;
const PACKAGE_FOLDER = /node_modules\/(.*node_modules\/)?(@[^/]+\/)?[^/]+/;

/**
 * A Vite plug-in that lists the npm packages in a bundle. Vite's own list leaves out Workers, Wasm and fonts.
 * @param {string} list
 * @returns {import("vite").Plugin}
 */
export function noteBundled(list) {
  return {
    name: "note-bundled",
    generateBundle(_, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === "chunk" ? file.moduleIds : file.originalFileNames,
      );
      const folders = new Set(sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[0] ?? []));
      mkdirSync(BUNDLED, { recursive: true });
      appendFileSync(join(BUNDLED, list), [...folders].map((folder) => `${folder}\n`).join(""));
    },
  };
}

/** @returns {Library[]} */
function packages() {
  const folders = readdirSync(BUNDLED).flatMap((list) =>
    readFileSync(join(BUNDLED, list), "utf8").split("\n"),
  );
  return [...new Set(folders.filter(Boolean))].sort().map((folder) => ({
    .../** @type {Library} */ (readJson(join(root, folder, "package.json"))),
    folder: join(root, folder),
  }));
}

/** @returns {Library[]} */
function linkedCrates() {
  const features = ["--no-default-features", "--features", "lesson,tools", "--target", WASM_TARGET];
  const tree = output("cargo", "tree", ...features, "--edges", "normal,no-proc-macro", "--prefix", "none");
  if (!tree) throw new Failure("This failed: cargo tree");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  return crates()
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @param {Library} library */
function textsOf({ name, license, folder }) {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && LICENCE_FILE.test(file.name),
  );
  if (files.length === 0 && !license) throw new Failure(`${name} is bundled, but names no licence.`);
  const texts = files.map((file) =>
    readFileSync(join(folder, file.name), "utf8").replaceAll("\r", "").trim(),
  );
  return texts.length ? texts : [`These come with no text of their own. Their licence is ${license}.`];
}

/** @param {string} file */
export function writeLicences(file) {
  if (!existsSync(BUNDLED)) throw new Failure("Build the steps `assets` and `cli` first.");
  say("Gathering the licences");
  /** @type {Map<string, string[]>} Many libraries share a text. */
  const users = new Map();
  for (const library of [...packages(), ...linkedCrates()]) {
    for (const text of textsOf(library))
      users.set(text, [
        ...(users.get(text) ?? []),
        `${library.name} ${library.version} (${library.license})`,
      ]);
  }
  const sections = [
    `Goodput\n\n${readFileSync(join(root, "LICENSE"), "utf8").trim()}`,
    "The site and the goodput command hold the libraries below, and parts of Rust's standard library (MIT OR Apache-2.0).",
    QUICKJS_NOTICE,
    "Where a copy has the Python run-time, its licences lie beside it, in python/licences.txt.",
    ...[...users].map(([text, names]) => `${names.join("\n")}\n\n${text}`),
  ];
  writeFileSync(file, `${sections.join(`\n\n${"=".repeat(80)}\n\n`)}\n`);
}
