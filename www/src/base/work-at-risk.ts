// What would be lost if the browser cleared its storage. These notes are about one browser, so they are in no export.

const NOTES = "goodput.safekeeping/";
const VERSION = 1;
/** Answers, drafts and flags. A place or a depth is not worth a file. */
const WORK = /^goodput\.progress\/(latest|draft|flag)\//;

type Note = "settled" | "asked";

interface Dated {
  at?: unknown;
  text?: unknown;
}

function read(key: string): Dated {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? "") as Dated | null) ?? {};
  } catch {
    return {};
  }
}

/** When each piece of work was last changed. */
function timesOfWork(): number[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => WORK.test(key))
      .flatMap((key) => {
        const { at, text } = read(key);
        return typeof at === "number" && (text || key.includes("/latest/")) ? [at] : [];
      });
  } catch {
    return [];
  }
}

export function timeOf(note: Note): number | undefined {
  const { at } = read(NOTES + note);
  return typeof at === "number" ? at : undefined;
}

export function noteNow(note: Note): void {
  // An LMS package keeps nothing of a learner's where the browser's other users can see it.
  if ("goodputStorage" in window) return;
  try {
    localStorage.setItem(NOTES + note, JSON.stringify({ version: VERSION, at: Date.now() }));
  } catch {
    // The page is already saying that it cannot save.
  }
}

export const hasWork = () => timesOfWork().length > 0;

/** The work so far has been exported, or the learner does not want it to be. */
export const settleWork = () => noteNow("settled");

export function hasUnsettledWork(): boolean {
  const settled = timeOf("settled");
  // Work that came from a device with a fast clock would otherwise be new for ever.
  return settled === undefined ? hasWork() : timesOfWork().some((at) => settled < at && at <= Date.now());
}
