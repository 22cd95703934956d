import { LitElement, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { wipesOut } from "#lesson";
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

/** A text that is not an object is no work. */
export function parseWork(draft = ""): Stored {
  try {
    return asObject(JSON.parse(draft));
  } catch {
    return {};
  }
}

const isNewer = ({ version }: Stored) => (asNumber(version) ?? 0) > VERSION;

/** A card keeps no work of its own: it shows its draft, so a reload or a second tab looks the same. */
export abstract class Card<Question extends { id: string }, Work extends object> extends LitElement {
  static override styles = [GoodputElement.styles, sheet(questionStyles), sheet(styles)];

  protected question!: Question;
  protected strings!: Strings;
  protected progress!: Progress;
  private stopListening: (() => void) | undefined;
  private used = false;
  /** Work on top of a later version's draft, which is left as it is. */
  private unsaved: Stored | undefined;

  /** An imported file can hold anything, so whatever is missing or misshapen gets its starting value. */
  protected abstract read(stored: Stored): Work;

  async open(question: Question, language: string): Promise<this> {
    this.question = question;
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

  protected get work(): Work {
    return this.workIn(this.itemId);
  }

  protected save(change: Partial<Work>): void {
    this.saveIn(this.itemId, change);
  }

  protected workIn(id: ItemId): Work {
    const stored = parseWork(this.progress.draft(id));
    return this.read(isNewer(stored) ? (this.unsaved ?? {}) : stored);
  }

  protected saveIn(id: ItemId, change: Partial<Work>, isWipe = false): void {
    const stored = parseWork(this.progress.draft(id));
    const work = { version: VERSION, ...this.workIn(id), ...change };
    this.used = true;
    if (isNewer(stored)) this.unsaved = work;
    else if (stored.version === VERSION && !isWipe) this.progress.saveDraft(id, JSON.stringify(work));
    else this.progress.replaceDraft(id, JSON.stringify(work));
    this.requestUpdate();
  }

  /** For when the control that had the focus is about to go. */
  protected async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  protected problem(): unknown {
    const problem = this.unsaved ? { id: "progress-newer", args: {} } : this.progress.problem;
    return this.used && problem
      ? html`<p class="notice" role="alert">${this.strings.say(problem)}</p>`
      : nothing;
  }

  /** `part` is the id of a heading that tells this field from others with the same label. */
  protected notes(
    label: string,
    text: string,
    change: (text: string) => Partial<Work>,
    part = "kind",
  ): unknown {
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
          const { value } = event.target as HTMLTextAreaElement;
          this.saveIn(this.itemId, change(value), wipesOut(text, value));
        }}
      ></textarea>
    </label>`;
  }
}
