import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { noteBundled } from "./scripts/lib/licences.js";

const WASM = {
  "tools.wasm": "build/wasm/tools/tools_bg.wasm",
  "quickjs.wasm": "node_modules/quickjs-wasi/quickjs.wasm",
};

/** Inside a script, they would be parsed and decoded again by every Worker. */
const copyWasm: Plugin = {
  name: "copy-wasm",
  generateBundle() {
    for (const [fileName, path] of Object.entries(WASM))
      this.emitFile({ type: "asset", fileName, source: readFileSync(path) });
  },
};

/** The `goodput` command: a folder that holds its libraries, its strings and its Wasm. */
export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  plugins: [copyWasm, noteBundled("cli")],
  // Sucrase's ES build, so that its transformer and the parser that we call are one copy.
  ssr: { noExternal: true, resolve: { mainFields: ["module", "main"] } },
  build: {
    ssr: "www/src/cli/main.ts",
    ssrEmitAssets: true,
    outDir: "dist/cli",
    // Each Worker parses the script again.
    minify: true,
    target: "node20",
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { entryFileNames: "goodput.js", banner: "#!/usr/bin/env node", codeSplitting: false },
    },
  },
});
