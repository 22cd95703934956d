// npm run test:servers -- [FILTER]

import { ensure, fromApt } from "./lib/install.js";
import { main, output, run } from "./lib/shell.js";
import { ensureRust } from "./lib/toolchain.js";

main(() => {
  // Debian puts nginx here, off the PATH of everyone but root.
  process.env.PATH = `${process.env.PATH ?? ""}:/usr/sbin`;
  for (const { program, formula } of [
    { program: "nginx", formula: "nginx" },
    { program: "redis-server", formula: "redis" },
  ]) {
    ensure({
      name: program,
      works: () => output(program, "-v") !== undefined,
      sources: [fromApt(program)],
      cure: `On Debian, run \`sudo apt-get install ${program}\`. On macOS, run \`brew install ${formula}\`.`,
    });
  }
  ensureRust();
  run("cargo", ["test", "--locked", "--package", "goodput-servers", "--", ...process.argv.slice(2)]);
});
