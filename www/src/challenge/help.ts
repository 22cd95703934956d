import type { ItemId, Progress } from "../base/progress.ts";

export const HINT_STEPS = ["where", "idea", "line"] as const;
export type Step = "name" | (typeof HINT_STEPS)[number];

/** The help that a learner has asked for in one challenge. */
export class Help {
  constructor(
    private readonly progress: Progress,
    private readonly id: ItemId,
  ) {}

  /** By mistake, or under `other` for a fault that has no name. */
  get steps(): Map<string, string[]> {
    const steps = new Map<string, string[]>();
    for (const part of this.progress.revealedParts(this.id).sort()) {
      const [kind, mistake = "", step = ""] = part.split("/");
      if (kind === "hint") steps.set(mistake, [...(steps.get(mistake) ?? []), step]);
    }
    return steps;
  }

  take(mistake: string, step: Step): void {
    this.progress.reveal(`${this.id}/hint/${mistake}/${step}`);
  }

  get sawSolution(): boolean {
    return this.progress.item(this.id)?.revealed ?? false;
  }

  takeSolution(): void {
    if (!this.sawSolution) this.progress.reveal(this.id);
  }
}
