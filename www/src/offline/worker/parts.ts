// Answering for what a page loads: scripts, styles, data, Wasm and Workers.

import { Mismatch, bytesOf, obtain } from "./files.ts";
import { checkHost } from "./host.ts";
import type { Ledger } from "./ledger.ts";
import { fingerprint, hasHashedName, lists, type Release } from "../release.ts";

/** Throws rather than give a file of another release. */
export async function partOf(ledger: Ledger, release: Release, path: string, event: FetchEvent) {
  try {
    return await obtain(release, path, event);
  } catch (error) {
    if (error instanceof Mismatch && (await isEdit(ledger, release, path, error.response)))
      return error.response;
    throw error;
  }
}

/** Whether someone changed the file on the host, rather than released another. */
async function isEdit(ledger: Ledger, release: Release, path: string, response: Response): Promise<boolean> {
  const found = await fingerprint(path, await bytesOf(response));
  if (!response.ok || ledger.releases.some(({ files }) => files[path] === found)) return false;
  return (await checkHost(ledger, release.id))?.id === release.id;
}

export async function answerPart(ledger: Ledger, path: string, event: FetchEvent): Promise<Response> {
  const own = ledger.releaseOfTab(event.clientId);
  if (own && lists(own, path)) return partOf(ledger, own, path, event).catch(() => Response.error());
  // A Worker is a client of its own, with no release. It asks only for hashed names.
  const any = hasHashedName(path) && ledger.latestWith(path);
  return any ? obtain(any, path, event).catch(() => fetch(event.request)) : fetch(event.request);
}
