// The one place where a page starts Workers.

import { siteUrl } from "./site-data.ts";

export function startGraderWorker(): Worker {
  return new Worker(new URL("./runner/browser-worker.ts", import.meta.url), { type: "module" });
}

export function startLabWorker(): Worker {
  return new Worker(siteUrl("assets/lab-worker.js"), { type: "module" });
}

export function startSandboxWorker(): Worker {
  return new Worker(new URL("./lab/views/sandbox/sandbox-worker.ts", import.meta.url), { type: "module" });
}

export function startServiceWorker(): Worker {
  return new Worker(new URL("./lab/views/my-service/my-service-worker.ts", import.meta.url), {
    type: "module",
  });
}

export function startOwnLaneWorker(): Worker {
  return new Worker(new URL("./lab/views/boundary-burst/own-worker.ts", import.meta.url), { type: "module" });
}

export function startTypesWorker(): Worker {
  return new Worker(new URL("./challenge/types/types-worker.ts", import.meta.url), { type: "module" });
}
