// The work in the background: fetching what is missing, and deleting what nothing needs.

import pMap from "p-map";
import { FILE_CACHE, Mismatch, firstWhole, heldKeys, keysOf, missingFrom, obtain } from "./files.ts";
import { checkHost } from "./host.ts";
import { LEDGER_CACHE, type Ledger } from "./ledger.ts";
import type { Release, Standing, Visit } from "../release.ts";
import { worker } from "./scope.ts";

/** Few, so that the page's own requests find a free connection. */
const AT_ONCE = 3;
const FILE_PATIENCE_MS = 240_000;
/** A page that is still opening is not yet among the clients. */
const OPENING_MS = 60_000;

/** Two tabs must not fetch the same file. */
let downloads = Promise.resolve();

export async function visit(ledger: Ledger, client: string, page: Visit, event: ExtendableEvent) {
  const { language, mayDownload } = page;
  if (mayDownload) ledger.languages = [...new Set([language, ...ledger.languages])];
  if (!ledger.isWithdrawn) await ledger.pin(client, page.release);
  const served = await checkHost(ledger, page.release);
  if (served && mayDownload) {
    // What a lost connection cuts short goes on at the next visit.
    await (downloads = downloads.then(() => downloadLatest(ledger, event)).catch(() => undefined));
  }
  const isWhole = Boolean(firstWhole(await heldKeys(), ledger.releases.slice(0, 1), language));
  const standing: Standing = {
    isWhole: isWhole && !ledger.isWithdrawn,
    isOutlived: ledger.releases.length > 0 && !ledger.isWithdrawn && !ledger.release(page.release),
  };
  await sweep(ledger);
  return standing;
}

async function downloadLatest(ledger: Ledger, event: ExtendableEvent): Promise<void> {
  const [release] = ledger.releases;
  if (!release || (await download(release, ledger.languages, event))) return;
  // A deploy may have come in the middle.
  const next = await checkHost(ledger, release.id);
  if (next && next.id !== release.id) await download(next, ledger.languages, event);
}

/** Tells whether the host had every file. One that it lacks does not stop the others. */
async function download(release: Release, languages: string[], event: ExtendableEvent): Promise<boolean> {
  const held = await heldKeys();
  const missing = new Set(languages.flatMap((language) => missingFrom(held, release, language)));
  const fetchOne = async (path: string) => {
    try {
      await obtain(release, path, event, { signal: AbortSignal.timeout(FILE_PATIENCE_MS) });
      return true;
    } catch (error) {
      if (error instanceof Mismatch) return false;
      throw error;
    }
  };
  return (await pMap(missing, fetchOne, { concurrency: AT_ONCE })).every(Boolean);
}

/** Keeps the releases of open tabs, the latest, and the latest that is whole in each language. */
export async function sweep(ledger: Ledger): Promise<void> {
  const held = await heldKeys();
  const open = new Set((await worker.clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id));
  const needed = new Set([...open].map((client) => ledger.releaseOfTab(client)));
  if (!ledger.isWithdrawn) {
    needed.add(ledger.releases[0]);
    for (const language of ledger.languages) needed.add(firstWhole(held, ledger.releases, language));
  }
  ledger.releases = ledger.releases.filter((release) => needed.has(release));
  if (ledger.isWithdrawn && ledger.releases.length === 0) {
    await Promise.all([caches.delete(FILE_CACHE), caches.delete(LEDGER_CACHE)]);
    await worker.registration.unregister();
    return;
  }
  const tabs = Object.entries(ledger.tabs);
  ledger.tabs = Object.fromEntries(
    tabs.filter(([client, { openedAt }]) => open.has(client) || Date.now() - openedAt < OPENING_MS),
  );
  for (const release of ledger.releases) {
    for (const key of Object.keys(release.files).flatMap((path) => keysOf(release, path))) held.delete(key);
  }
  await ledger.save();
  const cache = await caches.open(FILE_CACHE);
  await Promise.all([...held].map((key) => cache.delete(key, { ignoreVary: true })));
}
