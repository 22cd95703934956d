import {
  lmsGrade,
  resumeProgress,
  standingIn,
  storedPlace,
  suspendedAttempt,
  suspendProgress,
  type LmsGrade,
  type Standing,
} from "#tools";
import { isMessage, orMessage } from "../../base/strings.ts";
import { Attempt } from "./attempt.ts";
import { Lms } from "./scorm.ts";
import { LearnerStorage } from "./storage.ts";

/** An LMS may hold up the page while it commits, so all but a result waits for a pause this long. */
const PAUSE_MS = 3000;
const RETRY_MS = 15_000;

/** What a learner's tabs share, beside their progress. */
const BEST_SCORE = "best-score";
const FOLDER = "folder";

/** What the teacher has set. */
export interface Terms {
  assignment: string[][];
  passMark?: number;
}

type Link = { lms: Lms; attempt: Attempt };

/** Keeps a learner's store and their LMS in step. */
export class Session {
  standing: Standing;
  grade: LmsGrade;
  readonly passMark?: number;
  /** Where the learner last was, from the site's root. Empty at a first visit. */
  readonly resumesAt: string;
  /** Called when there is something new to show. */
  onUpdate?: () => void;
  /** Called for each entry that another tab writes. */
  onOtherTab?: (key: string) => void;

  private readonly assignment: string[][];
  private readonly held: { score: number; status: string };
  /** Stands for all that the LMS is known to have had from this tab. */
  private delivered?: string;
  private isSaved = true;
  private packedAt = 0;
  private hasNewResult = false;
  private timer?: ReturnType<typeof setTimeout>;

  static async open(terms: Terms): Promise<Session> {
    const lms = Lms.connect();
    if (!lms) {
      const ended = Lms.endedAttempt;
      if (ended) return new Session(terms, await LearnerStorage.shared(ended), "lms-ended");
      // With no LMS to say who the learner is, work lasts as long as the tab.
      return new Session(terms, LearnerStorage.ofThisTab(), "lms-absent");
    }
    const named = orMessage(() => suspendedAttempt(lms.suspendData));
    if (isMessage(named)) {
      // What a later version wrote is left as it is.
      lms.finish();
      return new Session(terms, LearnerStorage.ofThisTab(), named.id);
    }
    const attempt = await Attempt.open(lms, named, terms.assignment);
    lms.visit.attempt = attempt.name;
    return new Session(terms, attempt.storage, undefined, { lms, attempt });
  }

  private constructor(
    terms: Terms,
    private readonly storage: LearnerStorage,
    private readonly whyUnlinked?: string,
    private link?: Link,
  ) {
    const lms = link?.lms;
    window.goodputStorage = storage;
    resumeProgress(lms?.suspendData ?? "");
    this.assignment = terms.assignment;
    this.passMark = lms?.passMark ?? terms.passMark;
    this.held = { score: lms?.score ?? 0, status: lms?.status ?? "" };
    const folder = storage.getItem(FOLDER) ?? /^[\w-]+\//.exec(lms?.location ?? "")?.[0] ?? "";
    const place = storedPlace() ?? lms?.location.replace(/^[\w-]+\//, "") ?? "";
    this.resumesAt = folder + place;
    this.standing = standingIn(this.assignment);
    this.grade = this.gradeNow();
    storage.onChange = (key, isFromThisTab) => this.noteChange(key, isFromThisTab);
  }

  /** The id of a message that says why work is not being kept. */
  get problem(): string | undefined {
    if (this.whyUnlinked) return this.whyUnlinked;
    if (!this.isSaved) return "lms-not-saved";
    return this.storage.lacksCopy ? "lms-no-copy" : undefined;
  }

  /** Notes the folder of the language that the learner has opened. */
  read(folder: string): void {
    if (folder !== this.storage.getItem(FOLDER)) this.storage.setItem(FOLDER, folder);
  }

  /** The learner is typing, so what was to be sent waits. */
  postpone(): void {
    if (this.timer !== undefined) this.saveIn(PAUSE_MS);
  }

  save(): void {
    const wasSaved = this.isSaved;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.hasNewResult = false;
    this.report(false);
    if (!this.isSaved) this.saveIn(wasSaved ? PAUSE_MS : RETRY_MS);
    this.onUpdate?.();
  }

  /** Sends what is waiting, in case the page is about to close. If it stays, the LMS is asked again. */
  flush(): void {
    this.report(true);
    if (this.link && this.delivered === undefined) this.saveIn(PAUSE_MS);
  }

  end(isComingBack: boolean): void {
    this.report(true);
    if (isComingBack) this.link?.lms.handOver();
    else this.link?.lms.finish();
    this.link = undefined;
  }

  private noteChange(key: string, isFromThisTab: boolean): void {
    const isResult = key.includes("/latest/");
    if (!isFromThisTab) this.onOtherTab?.(key);
    if (isResult && !isFromThisTab) {
      this.tally();
      this.onUpdate?.();
    }
    this.hasNewResult ||= isResult && isFromThisTab;
    // Another tab's work is sent too: it may have failed to, and an LMS may save this tab's values unasked.
    if (key !== BEST_SCORE) this.saveIn(PAUSE_MS);
  }

  private gradeNow(): LmsGrade {
    const scores = [this.standing.percent, this.held.score, Number(this.storage.getItem(BEST_SCORE))];
    return lmsGrade(Float64Array.from(scores), this.held.status, this.passMark);
  }

  private tally(): void {
    this.standing = standingIn(this.assignment);
    this.grade = this.gradeNow();
    const { score } = this.grade;
    if (score > Number(this.storage.getItem(BEST_SCORE))) this.storage.setItem(BEST_SCORE, String(score));
  }

  /** Sends nothing if nothing is new, so an idle tab cannot undo what was done on another computer. */
  private report(isLeaving: boolean): void {
    this.tally();
    if (!this.link) return;
    const { lms, attempt } = this.link;
    const pack = (at: number) => suspendProgress(this.assignment, attempt.name, at);
    const location = (this.storage.getItem(FOLDER) ?? "") + (storedPlace() ?? "index.html");
    const state = JSON.stringify([this.grade, location, pack(0)]);
    if (state === this.delivered) return;
    this.delivered = undefined;
    const packNow = () => pack((this.packedAt = Math.max(Date.now(), this.packedAt + 1)));
    let isTaken = false;
    try {
      isTaken = lms.report(this.grade, packNow, location, isLeaving);
    } catch (error) {
      console.error(error);
    }
    if (isLeaving) return;
    this.isSaved = isTaken;
    if (!isTaken) return;
    this.delivered = state;
    attempt.noteTaken(Date.now());
  }

  private saveIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), this.hasNewResult ? 0 : ms);
  }
}
