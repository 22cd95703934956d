// What the worker remembers. A browser stops an idle worker at any time, so each change is stored.

import { lists, type Release } from "../release.ts";
import { ROOT, cacheNamed } from "./scope.ts";

export const LEDGER_CACHE = cacheNamed("ledger");
const KEY = `${ROOT}ledger-v1`;

export class Ledger {
  /** The one that the host was last seen to serve comes first. */
  releases: Release[] = [];
  /** Those that the learner has visited. */
  languages: string[] = [];
  /** The release of each open page, by its client's id. */
  tabs: Record<string, { release: string; openedAt: number }> = {};
  /** The host answers, and no longer has the course. */
  isWithdrawn = false;

  static async read(): Promise<Ledger> {
    const stored = await caches.match(KEY, { cacheName: LEDGER_CACHE });
    return Object.assign(new Ledger(), (await stored?.json()) as Partial<Ledger> | undefined);
  }

  /** With a full disk, pages must still be served. */
  async save(): Promise<void> {
    await caches
      .open(LEDGER_CACHE)
      .then((cache) => cache.put(KEY, new Response(JSON.stringify(this))))
      .catch(() => undefined);
  }

  release(id: string | undefined): Release | undefined {
    return this.releases.find((release) => release.id === id);
  }

  releaseOfTab(client: string): Release | undefined {
    return this.release(this.tabs[client]?.release);
  }

  latestWith(path: string): Release | undefined {
    return this.releases.find((release) => lists(release, path));
  }

  /** From now on, the tab gets the files of this release and of no other. */
  async pin(client: string, release: string): Promise<void> {
    this.tabs[client] = { release, openedAt: Date.now() };
    await this.save();
  }
}
