import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { judgeGuess, type Control, type Message, type Prediction } from "#lesson";
import type { Strings } from "../base/strings.ts";
import { numberIn, showValue } from "./controls.ts";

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

/** The question, and after it the settings that its sentence leaves out. */
function ask({ question, given }: Prediction, controls: Control[], strings: Strings): string {
  const settings = controls.flatMap((control) => {
    const setting = given.find((one) => one.control === control.id);
    const name = strings.text(`control-${control.id}`);
    return setting ? `${name} (${showValue(control, setting.value, strings)})` : [];
  });
  const sentence = strings.say(question);
  if (settings.length === 0) return sentence;
  return `${sentence} ${strings.text("guess-given", { settings: settings.join(", ") })}`;
}

/** Where a value lies along the slider. Uneven stops are spaced evenly, so there it is an index. */
function positionOf(value: number, { stops }: Prediction): number {
  if (stops.length === 0) return value;
  const above = stops.findIndex((stop) => stop >= value);
  if (above < 0) return stops.length - 1;
  if (above === 0) return 0;
  const [lower = 0, upper = 0] = stops.subarray(above - 1);
  return above - (upper - value) / (upper - lower);
}

/** The learner's guess. Once the run starts it keeps the question that it answered, whatever changes later. */
export class Guess {
  value?: number;
  /** Whether the run has changed since it was guessed at. */
  isOutdated = false;
  /** For a view's own guess to call. */
  changed?: () => void;
  private committed?: Prediction;
  private verdict?: Message;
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

  render(
    current: Prediction,
    controls: Control[],
    strings: Strings,
    { changed, run, again }: GuessEvents,
    own?: OwnGuess,
  ) {
    const prediction = this.committed ?? current;
    const question = ask(prediction, controls, strings);
    const outdated = question !== ask(current, controls, strings) || prediction.answer !== current.answer;
    this.isOutdated = outdated;
    this.changed = changed;
    const amount = (value: number) => strings.text("guess-amount", { value });
    if (this.value !== undefined) this.value = Math.min(this.value, prediction.max);
    const shown = this.value === undefined ? strings.text("guess-none") : amount(this.value);
    const move = (event: Event) => {
      this.value = prediction.stops[numberIn(event)] ?? numberIn(event);
      changed();
    };
    const length = positionOf(prediction.max, prediction);
    const mark = (kind: "yours" | "truth", value: number) => {
      const share = Math.min(1, positionOf(value, prediction) / length);
      return html`<span class="mark ${kind}" .style=${`--share: ${share}`}>
        <span>${strings.text(`guess-${kind}`, { amount: amount(value) })}</span>
      </span>`;
    };
    const asking = html`<input
        type="range"
        max=${length}
        step=${prediction.stops.length > 0 ? 1 : prediction.step}
        aria-label=${strings.text("guess-label")}
        aria-describedby="question"
        aria-valuetext=${shown}
        .value=${live(String(positionOf(this.value ?? 0, prediction)))}
        @input=${move}
      />
      ${this.value === undefined ? html`<span class="prompt" aria-hidden="true">${shown}</span>` : mark("yours", this.value)}`;
    const comparing = html`<span class="track"></span>
      ${this.value === undefined ? nothing : mark("yours", this.value)}
      ${this.revealed ? mark("truth", prediction.answer) : html`<span class="prompt pending">${strings.text("guess-pending")}</span>`}`;
    const { value } = this;
    const judge =
      value === undefined ? own?.judge : () => judgeGuess(value, prediction.least, prediction.most);
    // Judged once, as the run starts: later on, a view's own judge would hold the guess to a newer run.
    if (!this.isOpen) this.verdict ??= judge?.();
    const verdict = this.revealed && this.verdict ? strings.say(this.verdict) : "";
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
        <span role="status">${verdict}</span>
      </div>
    </div>`;
  }
}
