import { html, nothing, render, unsafeCSS } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { markAnswer, type Choice, type Marking, type Message, type Question } from "#lesson";
import { GoodputElement } from "../element.ts";
import { openProgress, type ItemId, type Progress } from "../progress.ts";
import { fetchData } from "../site-data.ts";
import { Strings, isMessage } from "../strings.ts";
import { authored } from "./authored.ts";
import { revealedAnswer, rightFeedback, unreadableFeedback, wrongFeedback } from "./feedback.ts";
import { blankField, numberField, optionList, type Field } from "./fields.ts";
import styles from "./question.css?inline";

/** Stands between the fields of a stored answer. No text field can hold it. */
const BETWEEN_FIELDS = "\n";

/** The card keeps no answer of its own: it shows what the store holds, so a reload or a second tab looks the same. */
@customElement("goodput-question")
export class GoodputQuestion extends GoodputElement {
  static override styles = [GoodputElement.styles, unsafeCSS(styles)];

  private question!: Question;
  private strings!: Strings;
  private progress!: Progress;
  private stopListening: (() => void) | undefined;

  @state() private unreadable: Message | undefined;
  /** Each check redraws the feedback, so that a screen reader speaks even when the words are the same. */
  @state() private checks = 0;
  /** Only a card that has been used says that it cannot save. */
  @state() private used = false;

  protected override async load(language: string): Promise<void> {
    [this.question, this.strings, this.progress] = await Promise.all([
      fetchData<Question>(language, `questions/${this.name}`),
      Strings.load(language, "question", "progress"),
      openProgress(),
    ]);
    this.unreadable = undefined;
    this.listen();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.stopListening) this.listen();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopListening?.();
  }

  private listen(): void {
    this.stopListening?.();
    this.stopListening = this.progress.onChange(() => {
      this.requestUpdate();
    });
    this.requestUpdate();
  }

  private get itemId(): ItemId {
    return `question/${this.question.id}`;
  }

  private mark(given: string): Marking | Message {
    const decimalComma = this.strings.number(0.5).includes(",");
    const words = (list: string) => this.strings.text(`answer-words-${list}`);
    try {
      return markAnswer(this.question.key, given.split(BETWEEN_FIELDS), decimalComma, words);
    } catch (error) {
      if (isMessage(error)) return error;
      throw error;
    }
  }

  private get textFields(): HTMLInputElement[] {
    const fields = [...this.renderRoot.querySelectorAll<HTMLInputElement>("input[type=text]")];
    return fields.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  }

  private get given(): string {
    const chosen = this.renderRoot.querySelector<HTMLInputElement>("input:checked");
    return chosen?.value ?? this.textFields.map((field) => field.value).join(BETWEEN_FIELDS);
  }

  private readonly saveDraft = (): void => {
    this.used = true;
    this.unreadable = undefined;
    this.progress.saveDraft(this.itemId, this.given);
  };

  private readonly check = (event: SubmitEvent): void => {
    event.preventDefault();
    this.saveDraft();
    this.checks += 1;
    const marking = this.mark(this.given);
    if (isMessage(marking)) {
      this.unreadable = marking;
      this.textFields.find((field) => !field.value.trim())?.focus();
    } else {
      this.progress.record(this.itemId, marking.right, this.given);
    }
  };

  private readonly reveal = async (): Promise<void> => {
    this.progress.reveal(this.itemId);
    await this.updateComplete;
    // The button that had the focus is gone.
    this.renderRoot.querySelector<HTMLElement>(".revealed")?.focus();
  };

  /** The latest answer is marked afresh, since its question may have been corrected since. */
  private standing() {
    const item = this.progress.item(this.itemId);
    const checked = item?.latest.given;
    const draft = this.progress.draft(this.itemId) ?? checked ?? "";
    const outcome = checked === undefined ? undefined : this.mark(checked);
    const marking = isMessage(outcome) ? undefined : outcome;
    const field = (index: number): Field => {
      const text = draft.split(BETWEEN_FIELDS)[index] ?? "";
      const mark = text === checked?.split(BETWEEN_FIELDS)[index] ? marking?.fields[index] : undefined;
      return { text, verdict: mark && (mark.right ? "right" : "wrong") };
    };
    return { marking, field, checked, isCurrent: draft === checked, revealed: item?.revealed === true };
  }

  protected override renderLoaded(): unknown {
    const { question, strings } = this;
    const { key } = question;
    const { marking, field, checked, isCurrent, revealed } = this.standing();
    const isSolved = marking?.right === true && isCurrent;
    const isMissed = marking?.right === false;
    const problem = this.used ? this.progress.problem : undefined;
    const verdictOf = (option: Choice) => {
      if (isMissed && option.id === checked) return "wrong";
      return option.right && (isSolved || revealed) ? "right" : undefined;
    };

    let feedback: unknown = nothing;
    if (this.unreadable) feedback = unreadableFeedback(this.unreadable, strings);
    else if (isSolved) feedback = rightFeedback(question, marking, strings);
    else if (isMissed) feedback = wrongFeedback(marking, isCurrent, strings);

    return html`<form class="card" @input=${this.saveDraft} @submit=${this.check}>
      <p class="eyebrow">
        ${strings.text(`question-${key.kind}`, { count: key.kind === "blank" ? key.blanks.length : 1 })}
      </p>
      <div id="prompt">${authored(question.prompt)}</div>
      ${key.kind === "choice" ? optionList(question.id, key.options, field(0).text, verdictOf) : nothing}
      ${key.kind === "predict" ? numberField(field(0), key.number, strings) : nothing}
      <div class="actions">
        <button class=${isSolved ? "" : "primary"}>${strings.text("question-check")}</button>
        <button type="button" class="quiet" ?hidden=${!isMissed || revealed} @click=${this.reveal}>
          ${strings.text("question-reveal")}
        </button>
      </div>
      <div role="status">${keyed(this.checks, feedback)}</div>
      ${revealed && !isSolved ? revealedAnswer(question, strings) : nothing}
      ${problem ? html`<p class="notice" role="alert">${strings.say(problem)}</p>` : nothing}
    </form>`;
  }

  /** Blanks lie inside the author's HTML, where the card's own template cannot reach. */
  protected override updated(): void {
    const places = this.renderRoot.querySelectorAll<HTMLElement>("[data-blank]");
    if (places.length === 0) return;
    const { field } = this.standing();
    for (const place of places) {
      const index = Number(place.dataset.blank);
      render(blankField(field(index), index, places.length, this.strings), place);
    }
  }
}
