import { LitElement, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { GoodputElement } from "../../element/element.ts";
import { openProgress, type ItemId, type Progress } from "../../base/progress.ts";
import questionStyles from "../question.css?inline";
import { announce } from "../../base/results.ts";
import { sheet } from "../../base/sheets.ts";
import { Strings } from "../../base/strings.ts";
import styles from "./card.css?inline";

/** Of the stored work. */
const VERSION = 1;
/** In characters, so that one pasted file cannot fill the browser's storage. */
const LONGEST_NOTE = 4000;

type Stored = Record<string, unknown>;

export const asObject = (value: unknown): Stored => (value instanceof Object ? (value as Stored) : {});
export const asText = (value: unknown) => (typeof value === "string" ? value : "");
export const asTexts = (value: unknown) => (Array.isArray(value) ? value.map(asText) : []);
export const asNumber = (value: unknown) => (Number.isFinite(value) ? (value as number) : undefined);

/** A card keeps no work of its own: it shows its draft, so a reload or a second tab looks the same. */
export abstract class Card<Question extends { id: string }, Work extends object> extends LitElement {
  static override styles = [GoodputElement.styles, sheet(questionStyles), sheet(styles)];

  protected question!: Question;
  protected strings!: Strings;
  protected progress!: Progress;
  private stopListening: (() => void) | undefined;
  private used = false;
  /** On the review page, finished work is out of sight until new work replaces it. */
  protected hidesEarlier = false;
  /** Work on top of a draft that cannot be read, which is left as it is. */
  private unsaved: Stored | undefined;

  /** An imported file can hold anything, so whatever is missing or misshapen gets its starting value. */
  protected abstract read(stored: Stored): Work;

  async open(question: Question, language: string, review = false): Promise<this> {
    this.question = question;
    this.hidesEarlier = review;
    [this.strings, this.progress] = await Promise.all([
      Strings.load(language, "question", "progress", "argument"),
      openProgress(),
    ]);
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopListening = this.progress.onChange(() => {
      this.requestUpdate();
    });
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopListening?.();
  }

  protected get itemId(): ItemId {
    return `question/${this.question.id}`;
  }

  protected record(right: boolean, given: string): void {
    this.progress.record(this.itemId, right, given);
    announce(this, { kind: "question", name: this.question.id, right });
  }

  private get stored(): Stored {
    const draft = this.progress.draft(this.itemId) ?? "";
    try {
      return draft ? asObject(JSON.parse(draft)) : { version: VERSION };
    } catch {
      return {};
    }
  }

  protected get work(): Work {
    const { stored } = this;
    return this.read(stored.version === VERSION ? stored : (this.unsaved ?? {}));
  }

  protected save(change: Partial<Work>): void {
    const work = { version: VERSION, ...this.work, ...change };
    this.used = true;
    this.hidesEarlier = false;
    if (this.stored.version === VERSION) this.progress.saveDraft(this.itemId, JSON.stringify(work));
    else this.unsaved = work;
    this.requestUpdate();
  }

  /** For when the control that had the focus is about to go. */
  protected async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  protected problem(): unknown {
    const unreadable = { id: "progress-unreadable", args: {} };
    const problem = this.unsaved ? unreadable : this.progress.problem;
    return this.used && problem
      ? html`<p class="notice" role="alert">${this.strings.say(problem)}</p>`
      : nothing;
  }

  /** `part` is the id of a heading that tells this field from others with the same label. */
  protected notes(label: string, text: string, keep: (text: string) => void, part = "kind"): unknown {
    return html`<label class="notes">
      <span id="${part}-notes">${label}</span>
      <span class="aside" id="${part}-hint">${this.strings.text("argument-own-hint")}</span>
      <textarea
        rows="2"
        maxlength=${LONGEST_NOTE}
        aria-labelledby="${part} ${part}-notes"
        aria-describedby="${part}-hint"
        .value=${live(text)}
        @input=${(event: Event) => {
          keep((event.target as HTMLTextAreaElement).value);
        }}
      ></textarea>
    </label>`;
  }
}
