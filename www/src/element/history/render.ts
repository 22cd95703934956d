import { html, nothing } from "lit";
import type { Draft } from "../../base/draft.ts";

/** Puts a stored text as the learner would know it, a fact to a line. */
export type Describe = (text: string) => string;

export interface History {
  draft: Draft;
  language: string;
  /** Without it, a text is shown as code. */
  describe?: Describe;
  restore: (text: string) => void;
}

let loading: Promise<unknown> | undefined;

/** A draft's earlier versions. What shows them is fetched once there is one. */
export function renderHistory(history: History): unknown {
  if (!loading && history.draft.earlier.length === 0) return nothing;
  loading ??= import("./element.ts").catch(console.error);
  return html`<goodput-history .history=${history}></goodput-history>`;
}
