import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { judgeGuess, type Message, type Prediction } from "#lesson";
import type { Strings } from "../strings.ts";
import { numberIn } from "./controls.ts";

interface GuessEvents {
  changed: () => void;
  run: () => void;
  again: () => void;
}

/** A view's own way to guess, in place of the number line. */
export interface OwnGuess {
  input: unknown;
  /** Missing until a guess has been made. */
  judge?: () => Message;
}

/** The learner's guess. Once the run starts it keeps the question that it answered, whatever changes later. */
export class Guess {
  value?: number;
  /** Whether the run has changed since it was guessed at. */
  isOutdated = false;
  /** For a view's own guess to call. */
  changed?: () => void;
  private committed?: Prediction;
  private revealed = false;

  get isOpen(): boolean {
    return !this.committed;
  }

  commit(prediction: Prediction): void {
    this.committed ??= prediction;
  }

  reveal(): void {
    this.revealed = !this.isOpen;
  }

  render(current: Prediction, strings: Strings, { changed, run, again }: GuessEvents, own?: OwnGuess) {
    const prediction = this.committed ?? current;
    const question = strings.say(prediction.question);
    const outdated = question !== strings.say(current.question) || prediction.answer !== current.answer;
    this.isOutdated = outdated;
    this.changed = changed;
    const amount = (value: number) => strings.text("guess-amount", { value });
    if (this.value !== undefined) this.value = Math.min(this.value, prediction.max);
    const shown = this.value === undefined ? strings.text("guess-none") : amount(this.value);
    const move = (event: Event) => {
      this.value = numberIn(event);
      changed();
    };
    const mark = (kind: "yours" | "truth", value: number) => {
      const share = Math.min(1, value / prediction.max);
      return html`<span class="mark ${kind}" .style=${`--share: ${share}`}>
        <span>${strings.text(`guess-${kind}`, { amount: amount(value) })}</span>
      </span>`;
    };
    const asking = html`<input
        type="range"
        max=${prediction.max}
        step=${prediction.step}
        aria-label=${strings.text("guess-label")}
        aria-describedby="question"
        aria-valuetext=${shown}
        .value=${live(String(this.value ?? 0))}
        @input=${move}
      />
      ${this.value === undefined ? html`<span class="prompt" aria-hidden="true">${shown}</span>` : mark("yours", this.value)}`;
    const comparing = html`<span class="track"></span>
      ${this.value === undefined ? nothing : mark("yours", this.value)}
      ${this.revealed ? mark("truth", prediction.answer) : html`<span class="prompt pending">${strings.text("guess-pending")}</span>`}`;
    const { value } = this;
    const judge =
      value === undefined ? own?.judge : () => judgeGuess(value, prediction.answer, prediction.max);
    const verdict = this.revealed && judge ? strings.say(judge()) : "";
    return html`<div class="guess ${this.isOpen ? "" : "closed"}">
      <p id="question">
        <strong>${strings.text(outdated ? "guess-earlier" : "guess-title")}</strong> ${question}
      </p>
      ${own?.input ?? html`<div class="number-line">${this.isOpen ? asking : comparing}</div>`}
      <div class="guess-end">
        ${
          this.isOpen
            ? html`<button class="primary" @click=${run}>
                ${strings.text(judge ? "guess-run" : "guess-skip")}
              </button>`
            : nothing
        }
        ${outdated ? html`<button @click=${again}>${strings.text("guess-again")}</button>` : nothing}
        <span role="status">${outdated ? "" : verdict}</span>
      </div>
    </div>`;
  }
}
