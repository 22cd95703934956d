import type { Standing } from "#tools";

/** SCORM 1.2's run-time. The standard has it answer in strings, but some LMSs give booleans and numbers. */
interface Api {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(name: string): string | number | null | undefined;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
}

const MOST_LOCATION_CHARACTERS = 255;

const isTrue = (answer: unknown) => String(answer) === "true";

function apiAbove(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as { API?: Partial<Api> };
      if (API?.LMSInitialize) return API as Api;
    } catch {
      // A frame of another origin. One above it may still be ours.
    }
  }
  return undefined;
}

/** `HHHH:MM:SS`. */
function sessionTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** One visit, from `LMSInitialize` to `LMSFinish`. */
export class Lms {
  private readonly startedAt = performance.now();

  static connect(): Lms | undefined {
    const openers = [window.opener, top?.opener] as (Window | null)[];
    const api = [window, ...openers].map(apiAbove).find(Boolean);
    return api && isTrue(api.LMSInitialize("")) ? new Lms(api) : undefined;
  }

  private constructor(private readonly api: Api) {}

  get suspendData(): string {
    return this.get("cmi.suspend_data");
  }

  get location(): string {
    return this.get("cmi.core.lesson_location");
  }

  /** Tells whether the LMS took it all. A score never falls, and a finished lesson stays so: practice costs nothing. */
  report({ percent, next }: Standing, suspendData: string, location: string): boolean {
    const status = this.get("cmi.core.lesson_status");
    const isFinished = status === "completed" || status === "passed";
    const values = {
      "cmi.suspend_data": suspendData,
      "cmi.core.lesson_location": location.slice(0, MOST_LOCATION_CHARACTERS),
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(Math.max(percent, Number(this.get("cmi.core.score.raw")) || 0)),
      ...(!isFinished && { "cmi.core.lesson_status": next ? "incomplete" : "completed" }),
      "cmi.core.session_time": sessionTime(performance.now() - this.startedAt),
      "cmi.core.exit": "suspend",
    };
    const refused = Object.entries(values).filter(
      ([name, value]) => !isTrue(this.api.LMSSetValue(name, value)),
    );
    // An LMS need not keep a score's range.
    return isTrue(this.api.LMSCommit("")) && refused.every(([name]) => /\.(min|max)$/.test(name));
  }

  /** Without `suspend`, an LMS may start the learner afresh next time. */
  finish(): void {
    this.api.LMSSetValue("cmi.core.exit", "suspend");
    this.api.LMSFinish("");
  }

  private get(name: string): string {
    return String(this.api.LMSGetValue(name) ?? "");
  }
}
