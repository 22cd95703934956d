/** The one place where a page starts a Worker. */
export function startGraderWorker(): Worker {
  return new Worker(new URL("./runner/browser-worker.ts", import.meta.url), { type: "module" });
}
