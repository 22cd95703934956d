// Opening a page. The host is asked first, so a release, an edit or another site shows at once.

import { firstWhole, heldFile, heldKeys, holdPage } from "./files.ts";
import { checkHost } from "./host.ts";
import type { Ledger } from "./ledger.ts";
import { partOf } from "./parts.ts";
import { hasHashedName, languageOfPage, stampOf, type Release } from "../release.ts";
import { pause } from "./scope.ts";
import { unheldPage } from "./unheld.ts";
import { sweep } from "./upkeep.ts";

/** How long a poor connection may keep the learner from a page that is held. */
const PAGE_PATIENCE_MS = 3000;
const RELEASE_PATIENCE_MS = 10_000;
/** Long enough for the page that was left to have gone. */
const LEAVING_MS = 1000;
const SERVER_ERROR = 500;

interface Opened {
  response: Response;
  /** None for a page that is not the course's. */
  release?: Release | undefined;
}

export async function answerPage(ledger: Ledger, path: string, event: FetchEvent): Promise<Response> {
  const arriving = fetchPage(event.request);
  const opening = arriving.then((page) => page && fromHost(ledger, path, page, event)).catch(() => undefined);
  event.waitUntil(opening);
  const page = await Promise.race([arriving, pause(PAGE_PATIENCE_MS)]);
  const isAnswering = page && page.response.status < SERVER_ERROR;
  let opened = isAnswering ? await Promise.race([opening, pause(RELEASE_PATIENCE_MS)]) : undefined;
  opened ??= await fromDevice(ledger, path);
  // With nothing held, whatever the host says is worth the wait.
  opened ??= (await opening) ?? (await arriving) ?? (await explain(ledger, path));
  const { response, release } = opened;
  if (release) await ledger.pin(event.resultingClientId, release.id);
  return response;
}

async function fetchPage(request: Request) {
  try {
    const response = await fetch(new Request(request, { cache: "no-cache" }));
    return { response, stamp: stampOf(await response.clone().text()) };
  } catch {
    return undefined;
  }
}

/** Throws if the page's scripts and styles cannot be had, as in the middle of a deploy. */
async function fromHost(
  ledger: Ledger,
  path: string,
  { response, stamp }: { response: Response; stamp: string | undefined },
  event: FetchEvent,
): Promise<Opened | undefined> {
  if (!stamp) {
    event.waitUntil(Promise.all([checkHost(ledger), pause(LEAVING_MS)]).then(() => sweep(ledger)));
    return { response };
  }
  const served = ledger.release(stamp) && !ledger.isWithdrawn ? undefined : await checkHost(ledger, stamp);
  if (ledger.isWithdrawn) return { response };
  const release = ledger.release(stamp);
  if (!release) {
    // The page is ahead of the host's list, or behind it.
    if (!served) return undefined;
    const held = await heldFile(served, path);
    return held ? { response: held, release: served } : { response };
  }
  const entries = Object.keys(release.files).filter((it) => it.startsWith("assets/") && !hasHashedName(it));
  await Promise.all(entries.map((entry) => partOf(ledger, release, entry, event)));
  await holdPage(release, path, response.clone()).catch(() => undefined);
  return { response, release };
}

/** A whole release is better than a later one with holes. */
async function fromDevice(ledger: Ledger, path: string): Promise<Opened | undefined> {
  const latest = ledger.latestWith(path);
  const language = latest && languageOfPage(latest, path);
  const whole = language && firstWhole(await heldKeys(), ledger.releases, language);
  for (const release of [...(whole ? [whole] : []), ...ledger.releases]) {
    const response = await heldFile(release, path);
    if (response) return { response, release };
  }
  return undefined;
}

async function explain(ledger: Ledger, path: string): Promise<Opened> {
  const held = await heldKeys();
  const offered = ledger.languages.filter((language) => firstWhole(held, ledger.releases, language));
  const release = firstWhole(held, ledger.releases, offered[0] ?? "") ?? ledger.latestWith(path);
  return { response: release ? unheldPage(release, path, offered) : Response.error(), release };
}
