import type { Message, Outcome, RequestStory } from "#lesson";

export type Order =
  | { kind: "start"; module: WebAssembly.Module; lab: string }
  | { kind: "play"; link: string }
  | { kind: "tell"; request?: number; now: number };

export type Reply =
  | { kind: "played"; link: string; outcome: Outcome<unknown>; hasStories: boolean }
  | { kind: "failed"; link: string; problem: Message }
  | { kind: "told"; story?: RequestStory };
