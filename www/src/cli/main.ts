import { isMainThread } from "node:worker_threads";

// The command is one file, so its Worker is that file again.
if (isMainThread) await (await import("./program.ts")).run();
else await import("./worker.ts");
