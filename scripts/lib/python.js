// The Python run-time, which the site and the command share.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensure, fromPip } from "./install.js";
import { output, root, run, say, succeeds } from "./shell.js";
import { unlessFresh } from "./stamp.js";
import { targetFolder } from "./wasm.js";

const COMPONENTIZE_VERSION = "0.25.1";
const MYPY_VERSION = "1.19.1";
const RECIPE = join(root, "scripts", "python");
const RUNNER = join(root, "www", "src", "runner");
const RUNNER_SOURCES = ["meter.ts", "languages/python/limits.ts", "languages/python/runtime.ts"];
const SITE = join(root, "dist", "site");

export function ensureMypy() {
  ensure({
    name: "mypy",
    works: () => output("mypy", "--version"),
    sources: [fromPip("mypy", MYPY_VERSION)],
    cure: "Run `pipx install mypy`.",
  });
}

function ensureComponentize() {
  ensure({
    name: `componentize-py ${COMPONENTIZE_VERSION}`,
    works: () => output("componentize-py", "--version")?.split(" ")[1] === COMPONENTIZE_VERSION,
    sources: [fromPip("componentize-py", COMPONENTIZE_VERSION)],
    cure:
      "It needs Python 3.9 or later, with venv and pip. On Debian, run `sudo apt-get install python3-venv`.\n" +
      `Or run \`pipx install componentize-py==${COMPONENTIZE_VERSION}\`.`,
  });
}

/** Builds the run-time unless it is fresh, and gives its path. */
function buildRuntime() {
  const folder = join(targetFolder(), "modules", "python");
  const runtime = join(folder, "runtime.bin");
  const sources = [
    import.meta.filename,
    ...readdirSync(RECIPE)
      .filter((file) => file !== "licences.txt")
      .map((file) => join(RECIPE, file)),
    ...RUNNER_SOURCES.map((file) => join(RUNNER, file)),
  ];
  mkdirSync(folder, { recursive: true });
  unlessFresh(
    `${folder}.stamp`,
    sources.map((file) => readFileSync(file)),
    () => {
      ensureComponentize();
      say("Building the Python run-time");
      // The tool leaves compiled files beside the app.
      const app = join(folder, "app");
      cpSync(join(RECIPE, "app.py"), join(app, "app.py"));
      const component = join(folder, "component.wasm");
      const world = ["--quiet", "--wit-path", join(RECIPE, "runner.wit"), "--world", "runner"];
      run("componentize-py", [
        ...world,
        "componentize",
        "--stub-wasi",
        "--python-path",
        app,
        "app",
        "--output",
        component,
      ]);
      run(process.execPath, [join("scripts", "python.js"), component, runtime]);
    },
  );
  return runtime;
}

/** Puts the run-time in the site, and lists it. If it cannot be built, the course goes without Python. */
export function addPython() {
  rmSync(join(SITE, "python"), { recursive: true, force: true });
  /** @type {Record<string, { file: string, bytes: number }>} */
  const runtimes = {};
  const isBuilt = succeeds(() => {
    const built = buildRuntime();
    const content = readFileSync(built);
    const file = `python/runtime-${createHash("sha256").update(content).digest("hex").slice(0, 8)}.bin`;
    cpSync(built, join(SITE, file));
    cpSync(join(RECIPE, "licences.txt"), join(SITE, "python", "licences.txt"));
    runtimes["python"] = { file, bytes: content.length };
  });
  if (!isBuilt) say("The course is built without Python. All the rest works");
  mkdirSync(join(SITE, "data"), { recursive: true });
  writeFileSync(join(SITE, "data", "runtimes.json"), JSON.stringify(runtimes));
}
