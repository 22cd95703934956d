// npm run test:install

import { main, runPackage } from "./lib/shell.js";
import { ensureBindgen, ensurePackages, ensureRust, ensureWasmOpt } from "./lib/toolchain.js";

main(() => {
  for (const ensure of [ensurePackages, ensureRust, ensureBindgen, ensureWasmOpt]) ensure();
  runPackage("vitest", "run", "--project", "install", "--no-file-parallelism");
});
