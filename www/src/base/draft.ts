import type { DraftId, KeptDraft, Progress } from "./progress.ts";

/** A text that the learner works on. It lives only in the store, so neither a reload nor a second tab can lose an edit. */
export class Draft {
  constructor(
    readonly progress: Progress,
    readonly id: DraftId,
    readonly starter: string,
  ) {}

  get text(): string {
    return this.progress.draft(this.id) ?? this.starter;
  }

  /** The versions that were set aside, newest first. */
  get earlier(): KeptDraft[] {
    return this.progress.keptDrafts.filter(({ id }) => id === this.id);
  }

  /** `shown` is the text that the learner changed. */
  edit(shown: string, text: string): void {
    if (this.text === this.starter) this.replace(text);
    else this.progress.editDraft(this.id, shown, text);
  }

  /** Swaps the whole text, and sets aside what was there. */
  replace(text: string): void {
    if (text !== this.text) this.progress.replaceDraft(this.id, text, this.starter);
  }
}

/** Replacements of a draft that can be taken back, one by one. The last of them can be after a reload too. */
export class Undo {
  private readonly id: DraftId;
  private before: string[] = [];

  constructor(private readonly draft: Draft) {
    this.id = `${draft.id}/replaced`;
  }

  /** Empty when there is nothing to undo. */
  get text(): string {
    return this.draft.progress.draft(this.id) ?? "";
  }

  replace(text: string): void {
    if (text === this.draft.text) return;
    this.before = this.text ? [...this.before, this.text] : [];
    const replaced = this.draft.text;
    this.draft.replace(text);
    this.offer(replaced);
  }

  back(): void {
    this.draft.replace(this.text);
    this.offer(this.before.pop() ?? "");
  }

  forget(): void {
    if (this.text) this.offer("");
  }

  private offer(text: string): void {
    this.draft.progress.replaceDraft(this.id, text, this.draft.starter);
  }
}
