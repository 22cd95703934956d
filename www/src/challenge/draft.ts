import type { ItemId, Progress } from "../base/progress.ts";

/** The learner's text. It lives only in the store, so neither a reload nor a second tab can lose an edit. */
export class Draft {
  private readonly replacedId: ItemId;

  constructor(
    private readonly progress: Progress,
    private readonly id: ItemId,
    readonly starter: string,
  ) {
    this.replacedId = `${id}/replaced`;
  }

  get text(): string {
    return this.progress.draft(this.id) ?? this.starter;
  }

  /** The text before a reset or an opened file, until the next edit. Empty when there is nothing to undo. */
  get replaced(): string {
    return this.progress.draft(this.replacedId) ?? "";
  }

  edit(text: string): void {
    this.progress.saveDraft(this.id, text);
    if (this.replaced) this.progress.saveDraft(this.replacedId, "");
  }

  /** Swaps the whole text, in a way that `undo` takes back. */
  replace(text: string): void {
    if (text === this.text) return;
    this.progress.saveDraft(this.replacedId, this.text);
    this.progress.saveDraft(this.id, text);
  }

  undo(): void {
    this.edit(this.replaced);
  }
}
