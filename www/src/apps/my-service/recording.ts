// A recorded day: taken in, asked about, drawn, and handed over only when the user says so.

import { max, ticks } from "d3-array";
import { LitElement, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Message, RecordedTraffic } from "#tools";
import type { Jobs } from "../../base/jobs.ts";
import type { Strings } from "../../base/strings.ts";
import { Chart } from "../../draw/chart.ts";
import { paint } from "../../draw/paint.ts";
import type { Painter } from "../../draw/painter.ts";
import type { Reading, ServiceWork } from "./my-service-worker.ts";

/** The reader's limit, which the page needs before it loads a file. */
const MOST_MEGABYTES = 10;
const PAUSE_MS = 200;

type Gaps = [number, number][];

/** Spreadsheets also save as UTF-16, with a byte-order mark. */
async function decode(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0] ?? 0]).decode(bytes);
}

function renderSeries({ stepSeconds, perSecond }: RecordedTraffic, gaps: Gaps, strings: Strings) {
  const [seconds, highest] = [perSecond.length * stepSeconds, max(perSecond) ?? 0];
  const draw = (painter: Painter) => {
    const [id, unit] =
      seconds >= 14_400 ? ["unit-h", 3600] : seconds >= 600 ? ["unit-min", 60] : ["unit-s", 1];
    const end = seconds / unit;
    const chart = new Chart(
      painter,
      { max: end, ticks: ticks(0, end, 4), label: (x) => strings.text(id, { value: strings.number(x) }) },
      { max: highest * 1.1 || 1, label: (y) => strings.number(y), title: strings.text("service-rate") },
    );
    const at = (step: number) => (step * stepSeconds) / unit;
    const { top, bottom } = chart.plot;
    for (const [from, to] of gaps) {
      const width = Math.max(2, chart.x(at(to)) - chart.x(at(from)));
      painter.box(chart.x(at(from)), top, width, bottom - top, "rejected", 0.25);
    }
    const times = perSecond.map((_, step) => at(step + 0.5));
    chart.line(times, perSecond, "served", { wash: true });
  };
  const [length, step] = [{ ms: seconds * 1000 }, { ms: stepSeconds * 1000 }];
  return html`<figure>
    <canvas aria-hidden="true" ${paint(draw)}></canvas>
    <figcaption>
      ${strings.text("service-series", { length, step, highest: strings.number(highest, 1) })}
      ${gaps.length ? strings.text("service-gaps", { gaps: gaps.length }) : nothing}
    </figcaption>
  </figure>`;
}

@customElement("goodput-recording")
export class RecordingElement extends LitElement {
  @property({ attribute: false }) strings!: Strings;
  @property({ attribute: false }) jobs!: Jobs<ServiceWork>;
  @property({ attribute: false }) inUse?: RecordedTraffic;
  @property({ attribute: false }) use!: (traffic?: RecordedTraffic) => void;

  @state() private reading?: Reading;
  private text = "";
  private pause?: ReturnType<typeof setTimeout>;
  private answers: Record<string, string> = {};
  /** A link or a draft holds the series alone, so gaps are known only for one that was read here. */
  private readonly gaps = new WeakMap<RecordedTraffic, Gaps>();

  async open(file?: File): Promise<void> {
    if (!file) return;
    this.querySelector("details")?.toggleAttribute("open", true);
    this.clear();
    if (file.size > MOST_MEGABYTES * 1e6) {
      this.fail({ id: "service-file-too-large", args: { megabytes: MOST_MEGABYTES } });
      return;
    }
    await decode(file).then(
      (text) => this.read(text, {}, true),
      () => this.fail({ id: "service-file-unreadable", args: {} }),
    );
  }

  protected override createRenderRoot() {
    return this;
  }

  private fail(message: Message): void {
    this.reading = { kind: "unreadable", message };
  }

  private read(text: string, answers: Record<string, string>, takesFocus = false): void {
    [this.text, this.answers] = [text, answers];
    this.jobs.ask({ text, answers }, (reading) => {
      if (text !== this.text) return;
      this.reading = reading;
      if (takesFocus) void this.updateComplete.then(() => this.focusOn(".reading"));
    });
  }

  private focusOn(selector: string): void {
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  private clear(): void {
    clearTimeout(this.pause);
    this.text = "";
    this.reading = undefined;
    for (const box of this.querySelectorAll("textarea")) box.value = "";
  }

  /** The pressed button goes away, so focus moves to the heading. */
  private settle(traffic?: RecordedTraffic): void {
    this.clear();
    this.focusOn("summary");
    if (traffic !== this.inUse) this.use(traffic);
  }

  private readonly paste = (event: Event) => {
    const { value } = event.target as HTMLTextAreaElement;
    [this.text, this.reading] = ["", undefined];
    // Text that is typed, or arrives a line at a time, is read once.
    clearTimeout(this.pause);
    if (value.trim()) this.pause = setTimeout(() => this.read(value, {}), PAUSE_MS);
  };

  private readonly choose = (event: Event) => {
    const input = event.target as HTMLInputElement;
    void this.open(input.files?.[0]);
    input.value = "";
  };

  protected override render() {
    const { strings, reading, inUse } = this;
    const shown =
      inUse &&
      html`${renderSeries(inUse, this.gaps.get(inUse) ?? [], strings)}
        <button @click=${() => this.settle()}>${strings.text("service-recording-remove")}</button>`;
    return html`<details ?open=${Boolean(inUse)}>
      <summary>${strings.text(inUse ? "service-recording-in-use" : "service-recording")}</summary>
      <div class="intake">
        <label for="csv"><small>${strings.text("service-recording-hint")}</small></label>
        <textarea id="csv" rows="3" wrap="off" spellcheck="false" @input=${this.paste}></textarea>
        <label class="button">
          <input class="visually-hidden" type="file" @change=${this.choose} />
          ${strings.text("service-recording-file")}
        </label>
      </div>
      <div class="reading" tabindex="-1" aria-live="polite">
        ${reading ? this.renderReading(reading) : shown}
      </div>
    </details>`;
  }

  private renderReading(reading: Reading) {
    const { strings, text, answers } = this;
    const button = (label: string, press: () => void, kind = "") =>
      html`<button class=${kind} @click=${press}>${label}</button>`;
    const waysOut = [
      Object.keys(answers).length
        ? button(strings.text("service-recording-again"), () => this.read(text, {}, true), "quiet")
        : nothing,
      button(strings.text("service-recording-discard"), () => this.settle(this.inUse), "quiet"),
    ];
    if (reading.kind === "unreadable") {
      return html`<p class="notice">${strings.say(reading.message)}</p>
        <div class="actions">${waysOut}</div>`;
    }
    if (reading.kind === "question") {
      const answer = (id: string) => this.read(text, { ...answers, [reading.id]: id }, true);
      return html`<p id="asked">${strings.say(reading.prompt)}</p>
        <div class="actions" role="group" aria-labelledby="asked">
          ${reading.options.map(({ id, label }) => button(strings.say(label), () => answer(id)))} ${waysOut}
        </div>`;
    }
    const accept = () => {
      // Five digits are plenty, and let a week of minutes fit in a link.
      const perSecond = reading.traffic.perSecond.map((rate) => +rate.toPrecision(5));
      const traffic = { ...reading.traffic, perSecond };
      this.gaps.set(traffic, reading.gaps);
      this.settle(traffic);
    };
    return html`${renderSeries(reading.traffic, reading.gaps, strings)}
      ${reading.notes.map((note) => html`<small>${strings.say(note)}</small>`)}
      <div class="actions">
        ${button(strings.text("service-recording-use"), accept, "primary")} ${waysOut}
      </div>`;
  }
}
