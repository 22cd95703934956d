// The one place where a page starts Workers.

import { SERVICE_WORKER, siteUrl } from "./site-data.ts";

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

let started = 0;

/** In WebKit, Workers that load one address at once share a request, and only the first gets the offline copy. */
function ownAddressOf(script: string): string {
  const keeper = "serviceWorker" in navigator ? navigator.serviceWorker.controller : null;
  return keeper?.scriptURL === siteUrl(SERVICE_WORKER).href ? `${script}?${started++}` : script;
}

/** `script` is a whole address, as an import with `?worker&url` gives. */
export function startWorker(script: string): Worker {
  const address = new URL(script).origin === origin ? ownAddressOf(script) : importerOf(script);
  return new Worker(address, { type: "module" });
}
