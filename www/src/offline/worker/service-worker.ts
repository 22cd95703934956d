// The service worker. It has no release of its own, and serves whichever the host lists. So a newer worker can
// wait for the last tab to close: in Chromium, a request that meets `skipWaiting()` may never be answered.

import { registerRoute, setCatchHandler } from "workbox-routing";
import { Ledger } from "./ledger.ts";
import { answerPage } from "./pages.ts";
import { answerPart } from "./parts.ts";
import { isPage, type Visit } from "../release.ts";
import { pathsAt, worker } from "./scope.ts";
import { visit } from "./upkeep.ts";

let reading: Promise<Ledger> | undefined;
let known: Ledger | undefined;

/** Not read at the start: until this worker takes over, the one before it may write. */
const readLedger = () => (reading ??= Ledger.read().then((ledger) => (known = ledger)));

const listedAt = (url: URL, ledger: Ledger) => pathsAt(url).find((path) => ledger.latestWith(path));

registerRoute(
  // A route must answer at once, and a worker that has just woken does not yet know its files.
  ({ url }) => (known ? listedAt(url, known) !== undefined : pathsAt(url).length > 0),
  async ({ url, request, event }) => {
    const ledger = await readLedger();
    const path = listedAt(url, ledger);
    if (!path) return fetch(request);
    const answer = request.mode === "navigate" && isPage(path) ? answerPage : answerPart;
    return answer(ledger, path, event as FetchEvent);
  },
);

// If the browser's storage fails, the site works as it would without a worker.
setCatchHandler(({ request }) => fetch(request).catch(() => Response.error()));

worker.addEventListener("message", (event) => {
  const { source, ports } = event;
  if (!(source instanceof Client)) return;
  const answer = async () => {
    const ledger = await readLedger();
    // A first visit, or a reload past the cache, starts without a worker.
    await worker.clients.claim();
    ports[0]?.postMessage(await visit(ledger, source.id, event.data as Visit, event));
  };
  event.waitUntil(answer());
});
