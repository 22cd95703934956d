// The one place where a page starts Workers.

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

/** `script` is a whole address, as an import with `?worker&url` gives. */
export function startWorker(script: string): Worker {
  return new Worker(new URL(script).origin === origin ? script : importerOf(script), { type: "module" });
}
