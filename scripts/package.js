// npm's `prepack` and `prepare`: what `npm pack` and an install from a git URL run.

import { realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { main, root } from "./lib/shell.js";
import { PRODUCT, build } from "./lib/site.js";

// npm also runs `prepare` after each `npm ci` in a checkout, and after `prepack`.
const isDependency = realpathSync(process.env.INIT_CWD ?? root) !== realpathSync(root);
const { npm_lifecycle_event: event, npm_command: command } = process.env;

if (event === "prepack" || (isDependency && command !== "pack")) {
  // Tools that the build installs with npm must not inherit this run's settings, such as `--dry-run`.
  for (const name of ["npm_config_dry_run", "npm_config_global"]) Reflect.deleteProperty(process.env, name);
  // Nothing that an earlier build left may be shipped.
  rmSync(join(root, "dist"), { recursive: true, force: true });
  main(() => build(PRODUCT));
}
