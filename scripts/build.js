// node scripts/build.js [STEP...] [--quick]

import { chooseSteps, main, run, runPackage, say } from "./lib/shell.js";
import { buildModule } from "./lib/wasm.js";

const args = process.argv.slice(2);
const quick = args.includes("--quick");
const steps = {
  lesson: () => buildModule("lesson", quick),
  tools: () => buildModule("tools", quick),
  assets() {
    say("Bundling scripts and styles");
    runPackage("vite", "build");
  },
  pages() {
    run("cargo", ["run", "--bin", "goodput-course", "--", "www", "dist/site"]);
  },
  cli() {
    runPackage("vite", "build", "-c", "vite.cli.config.ts");
  },
};
await main(() => {
  for (const [, step] of chooseSteps(
    steps,
    args.filter((arg) => arg !== "--quick"),
  ))
    step();
});
