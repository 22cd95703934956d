// The other scripts wait for one program at a time. This is that program, when several should run at once.

import { spawn } from "node:child_process";

/** @type {unknown} */
const commands = JSON.parse(process.argv[2] ?? "[]");

for (const [program = "", ...args] of /** @type {string[][]} */ (commands)) {
  spawn(program, args, { stdio: "inherit" }).on("exit", (code) => {
    if (code !== 0) process.exitCode = 1;
  });
}
