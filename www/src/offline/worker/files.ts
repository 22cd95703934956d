// The files that are held. Each is under its fingerprint, so releases share what they have in common.

import { Strategy, type StrategyHandler } from "workbox-strategies";
import { fingerprint, isPage, pathsFor, stampOf, stamped, textOf, type Release } from "../release.ts";
import { ROOT, cacheNamed } from "./scope.ts";

export const FILE_CACHE = cacheNamed("files");
const WHERE = { cacheName: FILE_CACHE, ignoreVary: true };

const listedKey = (release: Release, path: string) => `${ROOT}${path}?${release.files[path] ?? ""}`;
/** For a page that an instructor or the host has changed. It lasts as long as its release. */
const editedKey = (release: Release, path: string) => `${ROOT}${path}?edited-${release.id}`;

/** Where a file may be held, the best place first. */
export const keysOf = (release: Release, path: string) => [
  ...(isPage(path) ? [editedKey(release, path)] : []),
  listedKey(release, path),
];

export const bytesOf = async (response: Response) => new Uint8Array(await response.clone().arrayBuffer());

/** Nothing, if the response is not this release's file. */
async function keyFor(release: Release, path: string, response: Response): Promise<string | undefined> {
  if (!response.ok) return undefined;
  const bytes = await bytesOf(response);
  if ((await fingerprint(path, bytes)) === release.files[path]) return listedKey(release, path);
  return isPage(path) && stampOf(textOf(bytes)) === release.id ? editedKey(release, path) : undefined;
}

/** The host gave something else for a file. */
export class Mismatch extends Error {
  constructor(readonly response: Response) {
    super("This is not the file that its release lists");
  }
}

/** Cache first. What comes from the network is checked before it is held or used. */
class Checked extends Strategy {
  constructor(
    private readonly release: Release,
    private readonly path: string,
  ) {
    super({ cacheName: FILE_CACHE, matchOptions: WHERE });
  }

  protected async _handle(request: Request, handler: StrategyHandler): Promise<Response> {
    const { release, path } = this;
    const held = await heldFile(release, path);
    if (held) return held;
    // The browser's own copy will do at any age, if it is the right one.
    let response = await handler.fetch(new Request(request, { cache: "force-cache" }));
    let key = await keyFor(release, path, response);
    if (key !== listedKey(release, path)) {
      // An address that no CDN has an earlier file for.
      const address = listedKey(release, path);
      response = await handler.fetch(new Request(address, { cache: "reload", signal: request.signal }));
      key = await keyFor(release, path, response);
    }
    // A copy has no address of its own: a browser refuses a redirected page, and a script must not see the query.
    const copy = new Response(response.body, response);
    if (!key) throw new Mismatch(copy);
    await handler.cachePut(new Request(key), copy.clone()).catch(() => false);
    return copy;
  }
}

/** Throws a `Mismatch`, or the network's error. */
export function obtain(release: Release, path: string, event: ExtendableEvent, options: RequestInit = {}) {
  return new Checked(release, path).handle({ event, request: new Request(ROOT + path, options) });
}

export async function heldFile(release: Release, path: string): Promise<Response | undefined> {
  const edited = isPage(path) && (await caches.match(editedKey(release, path), WHERE));
  if (edited) return edited;
  const listed = await caches.match(listedKey(release, path), WHERE);
  if (!listed || !isPage(path)) return listed;
  // It may have come with an earlier release.
  return new Response(stamped(await listed.text(), release.id), { headers: listed.headers });
}

/** Holds a page as the learner last saw it. */
export async function holdPage(release: Release, path: string, response: Response): Promise<void> {
  const key = await keyFor(release, path, response);
  if (!key) return;
  const cache = await caches.open(FILE_CACHE);
  await cache.put(key, response);
  if (key === listedKey(release, path)) await cache.delete(editedKey(release, path), WHERE);
}

export async function heldKeys(): Promise<Set<string>> {
  const requests = await (await caches.open(FILE_CACHE)).keys();
  return new Set(requests.map(({ url }) => url));
}

export function missingFrom(held: Set<string>, release: Release, language: string): string[] {
  return pathsFor(release, language).filter((path) => !keysOf(release, path).some((key) => held.has(key)));
}

/** The first of `releases` that has nothing missing in the language. */
export function firstWhole(held: Set<string>, releases: Release[], language: string): Release | undefined {
  return releases.find((it) => language in it.editions && missingFrom(held, it, language).length === 0);
}
