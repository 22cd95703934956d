// A browser may delete what a site has stored. Safari does, after about seven days without a visit.

import { hasUnsettledWork, hasWork, noteNow, timeOf } from "../base/work-at-risk.ts";

/** Firefox puts the question to the learner. Chromium and Safari answer by themselves, and may say yes later. */
const ASK_AGAIN_MS = 7 * 86_400_000;
/** Time to take in a verdict, and to show that the learner has stopped typing. */
const QUIET_MS = 1500;

/** A page that is not served securely has none. */
const storage = navigator.storage as Partial<StorageManager> | undefined;
let answer: Promise<boolean | undefined> | undefined;

const isPersistent = async () => (await storage?.persisted?.().catch(() => false)) ?? false;

export async function askToPersist(): Promise<void> {
  if (!hasWork() || (await isPersistent())) return;
  if (answer || Date.now() - (timeOf("asked") ?? 0) < ASK_AGAIN_MS) return;
  noteNow("asked");
  // Not awaited: Firefox gives no answer for as long as its question is ignored.
  answer = storage?.persist?.().catch(() => false);
}

export async function offerExport(): Promise<void> {
  const withdrawal = new AbortController();
  const withdraw = () => withdrawal.abort();
  const { signal } = withdrawal;
  document.addEventListener("beforeinput", withdraw, { capture: true, signal });
  // Another tab has exported, or been told not to.
  addEventListener("storage", () => hasUnsettledWork() || withdraw(), { signal });
  await askToPersist();
  void answer?.then((isGranted) => isGranted && withdraw());

  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  if (!hasUnsettledWork() || (await isPersistent())) {
    withdraw();
    return;
  }
  await (await import("./export-offer.ts")).showExportOffer(signal);
}
