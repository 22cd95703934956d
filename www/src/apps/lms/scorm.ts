import type { LmsGrade } from "#tools";
import { deliver, type DeliveryState } from "./delivery.ts";
import { findPlayer, isTrue, succeeds, valueOf, type Api, type Player } from "./scorm-api.ts";

/** One less than SCORM allows, which leaves room for a stand-in. */
const MOST_LOCATION_CHARACTERS = 254;
const KEPT = ["lesson_status", "lesson_location", "score.raw", "score.min", "score.max"];

/** Kept on the LMS's page, which outlives a reload of the launcher. */
interface Visit extends DeliveryState {
  api: Api;
  /** In ms since 1970. */
  startedAt: number;
  /** It is handed over when a launcher has left without `LMSFinish`, for the next to carry on. */
  stage: "open" | "handed over" | "finished";
  attempt?: string;
}

declare global {
  interface Window {
    goodputVisit?: Visit;
  }
}

const visitIn = ({ API, goodputVisit }: Player) => (goodputVisit?.api === API ? goodputVisit : undefined);

/** `HHHH:MM:SS`. */
function sessionTime(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** One visit, from `LMSInitialize` to `LMSFinish`. */
export class Lms {
  /** Whether its values come from the server, and not from an earlier launcher in the same page. */
  readonly isFresh: boolean;
  /** The server's values are no older than this, in ms since 1970. */
  readonly readAt: number;
  readonly visit: Visit;

  /** In a page whose visit has ended and cannot start again, the attempt that it was part of. */
  static get endedAttempt(): string | undefined {
    const player = findPlayer();
    return player && visitIn(player)?.attempt;
  }

  static connect(): Lms | undefined {
    const player = findPlayer();
    if (!player) return undefined;
    const earlier = visitIn(player);
    const isConnected =
      earlier?.stage === "handed over" ||
      isTrue(player.API.LMSInitialize("")) ||
      // Some run-times refuse to start twice, and work all the same.
      (earlier?.stage === "finished" && isTrue(player.API.LMSSetValue("cmi.core.exit", "suspend")));
    return isConnected ? new Lms(player, earlier) : undefined;
  }

  private constructor(player: Player, earlier: Visit | undefined) {
    const api = player.API;
    const pageAge = Number(player.document.timeline.currentTime);
    this.isFresh = !earlier;
    this.readAt = Date.now() - (player.goodputVisit ? 0 : pageAge);
    const held = () => KEPT.map((name) => [`cmi.core.${name}`, valueOf(api, `cmi.core.${name}`)] as const);
    this.visit = player.goodputVisit = {
      api,
      stage: "open",
      startedAt: earlier?.stage === "handed over" ? earlier.startedAt : Date.now(),
      attempt: earlier?.attempt,
      taken: earlier?.taken ?? Object.fromEntries(held()),
      // Nobody saw whether the last launcher's last request arrived.
      marked: earlier && "values",
    };
  }

  get learner(): string {
    return this.get("cmi.core.student_id");
  }

  get suspendData(): string {
    return this.get("cmi.suspend_data");
  }

  get location(): string {
    return this.get("cmi.core.lesson_location").trim();
  }

  get score(): number {
    return Number(this.get("cmi.core.score.raw"));
  }

  get status(): string {
    return this.get("cmi.core.lesson_status");
  }

  /** An LMS need not tell it, and some say 0 for none. */
  get passMark(): number | undefined {
    return Number(this.get("cmi.student_data.mastery_score")) || undefined;
  }

  /** Tells whether the LMS took it all. `suspendData` must differ at each call. */
  report(
    { score, status }: LmsGrade,
    suspendData: () => string,
    location: string,
    isLeaving: boolean,
  ): boolean {
    const values = () => ({
      "cmi.suspend_data": suspendData(),
      "cmi.core.lesson_location": location.slice(0, MOST_LOCATION_CHARACTERS),
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(score),
      "cmi.core.lesson_status": status,
      "cmi.core.session_time": this.sessionTime,
      "cmi.core.exit": "suspend",
    });
    return deliver(this.visit.api, this.visit, values, isLeaving);
  }

  /** SCORM allows no second start, so a launcher that is coming back leaves the visit open. */
  handOver(): void {
    this.visit.stage = "handed over";
  }

  /** Without `suspend`, an LMS may start the learner afresh next time. */
  finish(): void {
    const { api } = this.visit;
    api.LMSSetValue("cmi.core.session_time", this.sessionTime);
    api.LMSSetValue("cmi.core.exit", "suspend");
    this.visit.stage = "finished";
    succeeds(() => api.LMSFinish(""));
  }

  private get sessionTime(): string {
    return sessionTime(Date.now() - this.visit.startedAt);
  }

  private get(name: string): string {
    return valueOf(this.visit.api, name);
  }
}
