// npm's `prepack` and `prepare`: what `npm pack` and an install from a git URL run.

import { spawnSync } from "node:child_process";
import { realpathSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { root } from "./lib/shell.js";

const { INIT_CWD = root, npm_lifecycle_event: event, npm_command: command } = process.env;
// npm also runs `prepare` after each `npm ci` in a checkout, and after `prepack`.
const isDependency =
  relative(realpathSync(root), realpathSync(INIT_CWD)).startsWith("..") && command !== "pack";

if (event === "prepack" || isDependency) {
  // Nothing that an earlier build left may be shipped.
  rmSync(join(root, "dist"), { recursive: true, force: true });
  const { status } = spawnSync(process.execPath, [join(root, "scripts", "build.js")], {
    // Standard output is npm's, for the tarball's name.
    stdio: ["ignore", process.stderr, process.stderr],
    // The tools that the build installs with npm must not inherit this.
    env: { ...process.env, npm_config_dry_run: "false" },
  });
  process.exitCode = status ?? 1;
}
