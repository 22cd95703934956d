// Makes a learner's code ready for a Worker. For Python, that means one download for the whole page.

import type { Stop } from "#tools";
import { downloadRuntime } from "../runner/languages/python/download.ts";
import type { Runtime } from "../runner/languages/python/runtime.ts";
import type { Program } from "../runner/protocol.ts";
import { listedRuntimes, type OwnCode } from "./own-code.ts";

export interface Download {
  bytes: number;
  total: number;
}

/** Hears how a download goes, and gets nothing when it is over. */
export type Watcher = (download: Download | undefined) => void;

let python: Promise<Runtime | undefined> | undefined;
let download: Download | undefined;
const watchers = new Set<Watcher>();

function show(next: Download | undefined): void {
  download = next;
  for (const watcher of watchers) watcher(next);
}

async function loadPython(): Promise<Runtime | undefined> {
  const listed = (await listedRuntimes()).python;
  try {
    return listed && (await downloadRuntime(listed, (bytes) => show({ bytes, total: listed.bytes })));
  } catch (error) {
    // The next run tries again.
    python = undefined;
    throw error;
  } finally {
    show(undefined);
  }
}

/** Rejects if a run-time cannot be fetched. */
export async function programOf(
  { language, fileName }: OwnCode,
  source: string,
  watcher?: Watcher,
): Promise<Program | Stop> {
  if (language === "typescript") return { language, fileName, source, prepared: undefined };
  if (watcher) watchers.add(watcher);
  watcher?.(download);
  const prepared = await (python ??= loadPython());
  return prepared ? { language, fileName, source, prepared } : { cause: "no-python" };
}
