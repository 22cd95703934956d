// npm start -- [--port N]

import { spawn } from "node:child_process";
import { join } from "node:path";
import { main, root, say, succeeds } from "./lib/shell.js";
import { build } from "./lib/site.js";
import { rebuildOnEdit } from "./lib/watch.js";

main(() => {
  build();
  const args = ["dist/cli/goodput.js", "serve", ...process.argv.slice(2)];
  const server = spawn(process.execPath, args, { cwd: root, stdio: "inherit" });
  // A supervisor signals this process alone, and the server must not outlive it.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.kill());
  const stopWatching = rebuildOnEdit(join(root, "www"), (steps) => {
    const isBuilt = succeeds(() => build(steps));
    say(isBuilt ? "Rebuilt: reload the page" : "Still serving the last good build");
    return isBuilt;
  });
  server.on("exit", (code) => {
    stopWatching();
    process.exitCode = code ?? 0;
  });
});
