// The build's `offline` step. It is a script of its own because Vite's interface is asynchronous.

import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, createServer } from "vite";
import { noteBundled } from "./lib/licences.js";
import { root } from "./lib/shell.js";

const SITE = join(root, "dist", "site");

cpSync(join(root, "www", "icons"), SITE, { recursive: true });

// One plain script, since not every browser starts a service worker from a module.
await build({
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  plugins: [noteBundled("offline")],
  build: {
    outDir: SITE,
    emptyOutDir: false,
    target: "es2022",
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: "www/src/offline/worker/service-worker.ts",
      output: { format: "iife", entryFileNames: "[name].js" },
    },
  },
});

// The list is made by the command's own code, which only Vite can load.
const loader = await createServer({
  configFile: false,
  logLevel: "warn",
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { offlineFiles } = /** @type {typeof import("../www/src/cli/export/site.ts")} */ (
  await loader.ssrLoadModule("/www/src/cli/export/site.ts")
);
for (const [path, content] of await offlineFiles(SITE)) writeFileSync(join(SITE, path), content);
await loader.close();
