// Which attempt at the course a visit belongs to. The suspend data says so, but only once the LMS has taken some.
// Until then the browser's own note tells a first visit that never arrived from an attempt that was reset.

import { exportProgress, importProgress } from "#tools";
import type { Lms } from "./scorm.ts";
import { LearnerStorage } from "./storage.ts";

const ATTEMPT = "attempt";
/** Followed by an attempt's name: when the LMS was first known to hold it, in ms since 1970. */
const TAKEN = "taken/";

/** Only a page on HTTPS has them. */
const { locks } = navigator as Partial<Navigator>;

const newName = () => (crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n).toString(36);
const lockOf = (attempt: string) => `goodput.lms/${attempt}/`;

/** FNV-1a, so that the browser's storage does not list who has been here. */
function hash(text: string): string {
  const step = (sum: bigint, byte: number) => BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n);
  return new TextEncoder().encode(text).reduce(step, 0xcbf29ce484222325n).toString(36);
}

/** Names one learner in one package. Moodle's address has a revision number, which says nothing about either. */
function ownerOf(learner: string, assignment: string[][]): string {
  const address = location.pathname.replace(/(\/mod_scorm\/content)\/\d+\//, "$1/");
  return `owner-${hash(JSON.stringify([learner, address, assignment]))}`;
}

/** Keeps two tabs that open together from each starting an attempt. */
async function inTurn<T>(name: string, work: () => Promise<T>): Promise<T> {
  const isAllowed = await locks?.query().then(Boolean, () => false);
  return locks && isAllowed ? locks.request(name, work) : work();
}

async function isOpenInAnotherTab(attempt: string): Promise<boolean> {
  const state = await locks?.query().catch(() => undefined);
  return state?.held?.some(({ name }) => name === lockOf(attempt)) ?? false;
}

function markOpen(attempt: string): void {
  const untilThePageCloses = () => new Promise(() => undefined);
  locks?.request(lockOf(attempt), { mode: "shared" }, untilThePageCloses).catch(() => undefined);
}

/** Merges one attempt's work into another's, like an import. */
async function carryOver(from: string, to: LearnerStorage): Promise<void> {
  window.goodputStorage = await LearnerStorage.shared(from);
  const file = exportProgress("", Date.now());
  window.goodputStorage = to;
  importProgress(new TextEncoder().encode(file));
}

export class Attempt {
  /** `named` is the attempt that the suspend data names. */
  static async open(lms: Lms, named: string | undefined, assignment: string[][]): Promise<Attempt> {
    // With no name for the learner, a note might lead the next one to this one's work.
    if (!lms.learner) return Attempt.called(named ?? newName());
    const owner = ownerOf(lms.learner, assignment);
    return inTurn(owner, async () => {
      const note = await LearnerStorage.shared(owner);
      const last = note.getItem(ATTEMPT);
      const takenAt = last && note.getItem(TAKEN + last);
      const isLastGoingOn = async (name: string) =>
        !takenAt || Number(takenAt) >= lms.readAt || isOpenInAnotherTab(name);
      const name = named ?? (last && (await isLastGoingOn(last)) ? last : newName());
      const attempt = await Attempt.called(name, note);
      if (last && last !== name && !takenAt) await carryOver(last, attempt.storage);
      note.setItem(ATTEMPT, name);
      if (named && lms.isFresh) attempt.noteTaken(lms.readAt);
      markOpen(name);
      await note.stored();
      return attempt;
    });
  }

  static async called(name: string, note?: LearnerStorage): Promise<Attempt> {
    return new Attempt(name, await LearnerStorage.shared(name), note);
  }

  private constructor(
    readonly name: string,
    readonly storage: LearnerStorage,
    private readonly note?: LearnerStorage,
  ) {}

  /** From then on, an LMS that has no suspend data has had the attempt reset. */
  noteTaken(at: number): void {
    if (!this.note?.getItem(TAKEN + this.name)) this.note?.setItem(TAKEN + this.name, String(at));
  }
}
