// The one place where a page starts Workers.

import types from "../challenge/types/types-worker.ts?worker&url";
import ownLane from "../lab/views/boundary-burst/own-worker.ts?worker&url";
import service from "../apps/my-service/my-service-worker.ts?worker&url";
import sandbox from "../apps/sandbox/sandbox-worker.ts?worker&url";
import grader from "../runner/browser-worker.ts?worker&url";
import { siteUrl } from "./site-data.ts";

const SCRIPTS = { grader, lab: siteUrl("assets/lab-worker.js").href, ownLane, sandbox, service, types };

const importers = new Map<string, string>();

/** A Worker's script must have the page's origin. A blob has, and may import from another. */
function importerOf(script: string): string {
  let importer = importers.get(script);
  if (!importer) {
    const blob = new Blob([`import ${JSON.stringify(script)}`], { type: "text/javascript" });
    importers.set(script, (importer = URL.createObjectURL(blob)));
  }
  return importer;
}

export function startWorker(name: keyof typeof SCRIPTS): Worker {
  const script = SCRIPTS[name];
  return new Worker(new URL(script).origin === origin ? script : importerOf(script), { type: "module" });
}
