import {
  resumeProgress,
  standingIn,
  storedPlace,
  suspendedAttempt,
  suspendProgress,
  type Standing,
} from "#tools";
import { isMessage } from "../../base/strings.ts";
import { Lms } from "./scorm.ts";
import { LearnerStorage } from "./storage.ts";

/** Each save is a request to the LMS, so typing and scrolling are gathered up. */
const GATHER_MS = 3000;
const RETRY_MS = 15_000;

const newAttempt = () => (crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n).toString(36);

/** Keeps a learner's store and their LMS in step. */
export class Session {
  standing: Standing;
  /** Where the learner was at their last visit, from the site's root. */
  readonly resumesAt: string;
  /** The folder of the language being read. */
  folder = "";

  private lms = Lms.connect();
  private readonly storage: LearnerStorage;
  private readonly attempt: string;
  private refusal?: string;
  private isSaved = true;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly assignment: string[][],
    private readonly onSave: () => void,
  ) {
    const attempt = this.readAttempt();
    this.attempt = attempt ?? newAttempt();
    // With no LMS to say who the learner is, work lasts as long as the tab.
    this.storage = window.goodputStorage = this.lms
      ? new LearnerStorage("localStorage", this.attempt)
      : new LearnerStorage("sessionStorage", "");
    resumeProgress(this.lms?.suspendData ?? "");
    this.resumesAt = this.lms?.location ?? "";
    this.standing = standingIn(assignment);
    this.storage.onChange = (key) => {
      if (key.includes("/latest/")) this.saveIn(0);
      else if (this.timer === undefined) this.saveIn(GATHER_MS);
    };
  }

  /** The id of a message that says why work is not being kept. */
  get problem(): string | undefined {
    if (!this.lms) return this.refusal ?? "lms-absent";
    if (!this.isSaved) return "lms-not-saved";
    return this.storage.lacksCopy ? "lms-no-copy" : undefined;
  }

  save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.standing = standingIn(this.assignment);
    try {
      const data = suspendProgress(this.assignment, this.attempt, Date.now());
      const place = this.folder + (storedPlace() ?? "index.html");
      this.isSaved = this.lms?.report(this.standing, data, place) ?? true;
    } catch (error) {
      // An LMS's own script may throw when its connection is down.
      console.error(error);
      this.isSaved = false;
    }
    if (!this.isSaved) this.saveIn(RETRY_MS);
    this.onSave();
  }

  /** Saves now what would have been saved soon. */
  flush(): void {
    if (this.timer !== undefined) this.save();
  }

  end(): void {
    this.save();
    this.lms?.finish();
    this.lms = undefined;
  }

  private saveIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), ms);
  }

  /** What a later version wrote is left as it is. */
  private readAttempt(): string | undefined {
    try {
      return suspendedAttempt(this.lms?.suspendData ?? "");
    } catch (error) {
      if (!isMessage(error)) throw error;
      this.refusal = error.id;
      this.lms?.finish();
      this.lms = undefined;
      return undefined;
    }
  }
}
