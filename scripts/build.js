// npm run build -- [STEP...] [--quick]

import { main } from "./lib/shell.js";
import { build } from "./lib/site.js";

const args = process.argv.slice(2);
const steps = args.filter((arg) => arg !== "--quick");

main(() => build(steps, args.includes("--quick")));
