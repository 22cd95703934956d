import init, { Adviser, readRecording } from "#tools";
import type { Advice, Message, Objection, ServiceEntries } from "#tools";
import { refusalIn, serveSliced } from "../../base/serve-jobs.ts";
import type { Fault } from "./entries.ts";

export type Reading = ReturnType<typeof readRecording> | { kind: "unreadable"; message: Message };

export interface ServiceWork {
  input: ServiceEntries;
  result: Advice;
  /** The engine's objection, or the form's own. */
  refusal: Objection | Fault[];
  /** A recording to read. */
  question: { text: string; answers: Record<string, string> };
  answer: Reading;
}

function* run(entries: ServiceEntries) {
  const adviser = new Adviser(entries);
  try {
    for (;;) {
      const advice = adviser.advance();
      if (advice) return advice;
      yield adviser.progress;
    }
  } finally {
    adviser.free();
  }
}

function answer({ text, answers }: ServiceWork["question"]): Reading {
  try {
    return readRecording(text, answers);
  } catch (thrown) {
    return { kind: "unreadable", message: refusalIn(thrown) as Message };
  }
}

serveSliced<ServiceWork>({ run, answer }, init());
