import type { Advice, Message, Objection, ServiceEntries, readRecording } from "#tools";

export type Reading = ReturnType<typeof readRecording> | { kind: "unreadable"; message: Message };

/** A job with no entries only stops the one before it. */
export type Order =
  | { kind: "advise"; job: number; entries?: ServiceEntries }
  | { kind: "read"; job: number; text: string; answers: Record<string, string> };

export type Reply = { job: number } & (
  | { kind: "progress"; share: number }
  | { kind: "advised"; advice: Advice }
  | { kind: "objected"; objection: Objection }
  | { kind: "reading"; reading: Reading }
);
