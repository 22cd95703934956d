import { Draft, Undo } from "../../base/draft.ts";
import type { Progress } from "../../base/progress.ts";
import { EXAMPLE, type Form } from "./entries.ts";
import { DRAFT, parseForm } from "./saved.ts";

/** The form that is shown: the learner's own, which every tab shares, or a link's until its first edit. */
export class Desk {
  form = EXAMPLE;
  readonly draft: Draft;
  private readonly undo: Undo;
  /** The text that `form` was read from. */
  private shown = "";
  private linked?: string;
  /** In the visit that replaced the learner's own, they can be brought back even after more edits. */
  private hasReplaced = false;

  constructor(progress: Progress) {
    this.draft = new Draft(progress, DRAFT, JSON.stringify(EXAMPLE));
    this.undo = new Undo(this.draft);
    this.catchUp();
  }

  get isExample(): boolean {
    return this.shown === this.draft.starter;
  }

  /** Whether a link's entries stand in front of the learner's own. */
  get isVisiting(): boolean {
    return this.linked !== undefined && this.draft.text !== this.draft.starter;
  }

  get canGoBack(): boolean {
    return this.isVisiting || ![this.shown, this.draft.starter, ""].includes(this.undo.text);
  }

  /** Takes in what is stored now. Tells whether the form has changed. */
  catchUp(): boolean {
    const text = this.linked ?? this.draft.text;
    if (text === this.shown) return false;
    const form = parseForm(text) ?? EXAMPLE;
    // The page knows more of a recording that it read itself, and finds that by identity.
    if (form.recorded && JSON.stringify(form.recorded) === JSON.stringify(this.form.recorded))
      form.recorded = this.form.recorded;
    this.form = form;
    this.shown = text;
    return true;
  }

  visit(form: Form): void {
    const text = JSON.stringify(form);
    this.linked = text === this.draft.text ? undefined : text;
    this.catchUp();
  }

  /** Changes these entries alone, whatever another tab has made of the rest. */
  edit(change: Partial<Form>): void {
    this.catchUp();
    const before = this.shown;
    const dropsWork = !parseForm(before) || ("recorded" in change && this.form.recorded !== undefined);
    this.form = { ...this.form, ...change };
    const text = (this.shown = JSON.stringify(this.form));
    if (this.linked !== undefined) this.replace(text);
    else if (dropsWork) this.draft.replace(text);
    else this.draft.edit(before, text);
    if (!this.hasReplaced) this.undo.forget();
  }

  /** `text` is a stored form. */
  replace(text: string): void {
    this.linked = undefined;
    this.hasReplaced = true;
    this.undo.replace(text);
    this.catchUp();
  }

  goBack(): void {
    const { isVisiting } = this;
    this.linked = undefined;
    if (!isVisiting) this.undo.back();
    this.catchUp();
  }
}
