// Asking the host which release it serves.

import type { Ledger } from "./ledger.ts";
import { LIST_FILE, LIST_VERSION, type Release } from "../release.ts";
import { ROOT } from "./scope.ts";

const PATIENCE_MS = 20_000;

function releaseIn(text: string): Release | undefined {
  try {
    const release = JSON.parse(text) as Partial<Release>;
    return release.version === LIST_VERSION && release.editions ? (release as Release) : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing, if the host did not say: it is out of reach or failing, or it wants the learner to sign in. */
async function ask(expected: string): Promise<Release | "withdrawn" | undefined> {
  try {
    // The query gets past a CDN's copy of an earlier list.
    const response = await fetch(`${ROOT}${LIST_FILE}?${expected}`, {
      cache: "no-cache",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const release = releaseIn(await response.text());
    const isFinal = !response.redirected && [200, 404, 410].includes(response.status);
    return release ?? (isFinal ? "withdrawn" : undefined);
  } catch {
    return undefined;
  }
}

/** Gives the release that the host serves now, and notes it. `expected` is the id that a page named. */
export async function checkHost(ledger: Ledger, expected = ""): Promise<Release | undefined> {
  const answer = await ask(expected);
  if (!answer) return undefined;
  const release = answer === "withdrawn" ? undefined : answer;
  ledger.isWithdrawn = !release;
  if (release) ledger.releases = [release, ...ledger.releases.filter(({ id }) => id !== release.id)];
  await ledger.save();
  return release;
}
