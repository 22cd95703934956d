// npm run bench -- [NAME...]
// Each file benches/NAME.js is a benchmark: its default export measures and prints.

import { readdirSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { basename, join } from "node:path";
import { chooseSteps, mainAsync, output, root, say } from "./lib/shell.js";
import { ensureRust } from "./lib/toolchain.js";

await mainAsync(async () => {
  const files = readdirSync(join(root, "benches")).filter((file) => file.endsWith(".js"));
  const benchmarks = Object.fromEntries(files.map((file) => [basename(file, ".js"), file]));
  const chosen = chooseSteps(benchmarks, process.argv.slice(2));
  ensureRust();
  for (const [name, file] of chosen) {
    say(`Benchmark ${name}`);
    /** @type {unknown} */
    const module = await import(`../benches/${file}`);
    await /** @type {{ default: () => Promise<void> | void }} */ (module).default();
  }
  const machine = `${cpus().length} cores of ${cpus()[0]?.model ?? process.arch}`;
  const load = `load average ${loadavg()[0]?.toFixed(1) ?? ""}`;
  say(`${machine}, ${load}; Node ${process.version}; ${output("rustc", "--version") ?? ""}`);
});
