import { LIMITS } from "./limits.ts";

/** Starts a line by which an adapter tells of an event in the middle of a call. Rust's `subject.rs` reads it. */
const EVENT = "\u0001";
const LINE_BREAKS = new RegExp(`\\n|(?<=[^\\n])(?=${EVENT})`);

/** What a submission prints, in any language: the first lines of a grading, and those of a replay call by call. */
export class Printout {
  readonly logs: string[] = [];
  logsCut = false;

  /** The lines since `take` was last called. Only a replay keeps them. */
  private recent?: string[];

  /** A replay is a test that is run again to be told. Its lines belong to its story, not to `logs`. */
  startTest(isReplay: boolean): void {
    this.recent = isReplay ? [] : undefined;
  }

  /** Whether there is any point in sending a line. */
  get isListening(): boolean {
    if (this.recent) return this.recent.length < LIMITS.logLines;
    return !this.logsCut || this.logs.length < LIMITS.logLines;
  }

  add(line: string): void {
    // A slice alone would keep the whole of a huge string alive.
    const kept = structuredClone(line.slice(0, LIMITS.logLineLength));
    const lines = this.recent ?? this.logs;
    const hasRoom = lines.length < LIMITS.logLines;
    if (hasRoom) lines.push(kept);
    if (!this.recent) this.logsCut ||= !hasRoom || kept.length < line.length;
  }

  /** All that one call printed. In a replay, the cap on lines starts again at each event. */
  addText(text: string): void {
    let sinceEvent = 0;
    for (const line of text.replace(/\n$/, "").split(LINE_BREAKS)) {
      sinceEvent = line.startsWith(EVENT) ? 0 : sinceEvent + 1;
      if (this.recent && sinceEvent <= LIMITS.logLines) this.recent.push(line.slice(0, LIMITS.logLineLength));
      else if (!this.recent && this.isListening) this.add(line);
    }
  }

  take(): string[] {
    return this.recent?.splice(0) ?? [];
  }
}
