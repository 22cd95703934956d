import type { Compared, Message, RequestStory } from "#tools";
import type { Pair } from "./link.ts";

/** A is 0, and B is 1. */
export type Side = 0 | 1;

export type Order =
  | { kind: "run"; job: number; texts: Pair }
  | { kind: "cancel" }
  | { kind: "tell"; side: Side; request?: number; now: number };

export type Reply =
  | { kind: "progress"; job: number; share: number }
  | { kind: "refused"; job: number; faults: (Message | undefined)[] }
  | { kind: "compared"; job: number; compared: Compared }
  | { kind: "told"; story?: RequestStory };
