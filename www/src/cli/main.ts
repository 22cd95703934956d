import { isMainThread } from "node:worker_threads";

// The command is one script, so its Worker is that script again.
if (isMainThread) await import("./program.ts");
else await import("./worker.ts");
