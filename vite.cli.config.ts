import { defineConfig } from "vite";

/** The `goodput` command: one file that holds its libraries, its strings and its Wasm. */
export default defineConfig({
  publicDir: false,
  // Sucrase's ES build, so that its transformer and the parser that we call are one copy.
  ssr: { noExternal: true, resolve: { mainFields: ["module", "main"] } },
  build: {
    ssr: "www/src/cli/main.ts",
    outDir: "dist/cli",
    target: "node20",
    rolldownOptions: {
      output: { entryFileNames: "goodput.js", banner: "#!/usr/bin/env node", codeSplitting: false },
    },
  },
});
