// npm start -- [--port N]

import { spawn } from "node:child_process";
import { main, root } from "./lib/shell.js";
import { build } from "./lib/site.js";

main(() => {
  build();
  const args = ["dist/cli/goodput.js", "serve", ...process.argv.slice(2)];
  const server = spawn(process.execPath, args, { cwd: root, stdio: "inherit" });
  // A supervisor signals this process alone, and the server must not outlive it.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.kill());
  server.on("exit", (code) => (process.exitCode = code ?? 0));
});
