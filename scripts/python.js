// node scripts/python.js COMPONENT RUNTIME: seals the component. It is a script of its own because only Vite can load TypeScript.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { runnerImport } from "vite";

const [component = "", runtime = ""] = process.argv.slice(2);
/** @type {{ module: typeof import("./python/seal.ts") }} */
const loaded = await runnerImport("./scripts/python/seal.ts", { logLevel: "warn" });
const { seal } = loaded.module;
writeFileSync(runtime, gzipSync(seal(readFileSync(component)), { level: 9 }));
