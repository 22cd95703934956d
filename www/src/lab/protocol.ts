import type { Message, Outcome, RequestStory } from "#lesson";

export type Order =
  | { kind: "start"; module: WebAssembly.Module; lab: string }
  | { kind: "play"; link: string }
  | { kind: "tell"; request?: number; now: number };

export type Reply =
  | { kind: "played"; link: string; outcome: Outcome<unknown>; hasStories: boolean }
  | { kind: "failed"; link: string; problem: Message }
  | { kind: "told"; story?: RequestStory };

/** The export of the `lesson` module that plays a lab. */
export const playExport = (lab: string) => `play_${lab.replaceAll("-", "_")}`;
