// The ways to get a tool: PATH first, then the per-user cache, then an installer.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Failure, prependPath, root, say, which } from "./shell.js";

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "goodput");
/** @type {string[]} */
const complaints = [];

/**
 * @typedef {object} Source One way to get a tool.
 * @property {() => void} [reuse] Puts an earlier install on PATH.
 * @property {() => void} install Does nothing where this way is not open.
 */

/**
 * @param {{ name: string, works: () => unknown, sources: Source[], cure: string }} tool
 */
export function ensure({ name, works, sources, cure }) {
  if (works()) return;
  complaints.length = 0;
  for (const step of [...sources.map(({ reuse }) => reuse), ...sources.map(({ install }) => install)]) {
    const path = process.env.PATH;
    step?.();
    if (works()) return;
    process.env.PATH = path;
  }
  throw new Failure([...complaints, `${name} is missing and could not be installed.\n${cure}`].join("\n"));
}

/**
 * Runs an installer, and keeps what it says for the case that no other way works either.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
function tryInstaller(program, args, env) {
  const options = { cwd: root, env: { ...process.env, ...env }, maxBuffer: Infinity };
  const { status, signal, stderr } = spawnSync(program, args, { ...options, encoding: "utf8" });
  // An interrupt is the user's wish, not a reason to try the next thing.
  if (signal === "SIGINT") process.exit(130);
  if (status !== 0) complaints.push(`${program} ${args.join(" ")} failed:\n${stderr}`);
  return status === 0;
}

/**
 * A folder of the cache. A marker stands beside it until its install has succeeded.
 * @param {string} name
 * @param {string} installer The program that `fill` needs.
 * @param {(folder: string) => boolean} fill
 * @returns {Source}
 */
function cached(name, installer, fill) {
  const folder = join(cache, name);
  const unfinished = `${folder}.unfinished`;
  const complete = () => existsSync(folder) && !existsSync(unfinished);
  const reuse = () => {
    if (complete()) prependPath(join(folder, "bin"));
  };
  const install = () => {
    if (complete()) {
      say(`${folder} does not work. Delete it to have it installed again`);
      return;
    }
    if (!which(installer)) return;
    say(`Installing ${name} with ${installer}, into ${folder}. This happens once, and can take minutes`);
    try {
      mkdirSync(cache, { recursive: true });
      writeFileSync(unfinished, "");
      rmSync(folder, { recursive: true, force: true });
    } catch {
      throw new Failure(`Cannot write to ${cache}.\nSet XDG_CACHE_HOME to a folder that you can write to.`);
    }
    if (fill(folder)) rmSync(unfinished);
    reuse();
  };
  return { reuse, install };
}

/**
 * @param {string} name
 * @param {string[]} packages
 */
export function fromConda(name, packages) {
  return cached(name, "micromamba", (folder) =>
    tryInstaller("micromamba", [
      "create",
      "--yes",
      "--prefix",
      folder,
      "--channel",
      "conda-forge",
      ...packages,
    ]),
  );
}

/**
 * An unoptimised build: these tools run for a moment, and optimising them takes three times as long.
 * @param {string} crate
 * @param {string} version
 */
export function fromCargo(crate, version) {
  return cached(`${crate.replace(/-cli$/, "")}-${version}`, "cargo", (folder) => {
    const install = ["install", crate, "--version", version, "--debug", "--root", folder];
    // The newest dependencies may need a newer Rust, and the locked ones may no longer be offered.
    return [[...install, "--locked"], install].some((args) =>
      tryInstaller("cargo", args, { CARGO_PROFILE_DEV_DEBUG: "false" }),
    );
  });
}

/**
 * @param {string} name
 * @param {string} version
 */
export function fromNpm(name, version) {
  return cached(`${name}-${version}`, "npm", (folder) =>
    tryInstaller("npm", ["install", "--global", "--prefix", folder, `${name}@${version}`]),
  );
}

/**
 * Puts a virtual environment's `python3` on PATH.
 * @param {string} name
 * @param {string} version
 */
export function fromPip(name, version) {
  return cached(
    `${name}-${version}`,
    "python3",
    (folder) =>
      tryInstaller("python3", ["-m", "venv", folder]) &&
      tryInstaller(join(folder, "bin", "pip"), ["install", "--quiet", `${name}==${version}`]),
  );
}

/**
 * @param {string[]} args
 * @returns {Source}
 */
export function fromRustup(...args) {
  return {
    install() {
      if (!which("rustup")) return;
      say(`Running rustup ${args.join(" ")}`);
      tryInstaller("rustup", args);
    },
  };
}

/**
 * Only for a user who is already root: set-up never asks for privileges.
 * @param {string[]} packages
 * @returns {Source}
 */
export function fromApt(...packages) {
  return {
    install() {
      if (process.getuid?.() !== 0 || !which("apt-get")) return;
      say(`Installing the system packages ${packages.join(", ")}`);
      tryInstaller("apt-get", ["update", "--quiet"]);
      // Another install may hold the lock.
      const options = ["--yes", "--quiet", "--no-install-recommends", "--option", "DPkg::Lock::Timeout=600"];
      tryInstaller("apt-get", ["install", ...options, ...packages], {
        DEBIAN_FRONTEND: "noninteractive",
      });
    },
  };
}
