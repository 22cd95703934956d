import { LitElement, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { Message } from "#lesson";
import { download } from "../base/download.ts";
import { Draft, Undo } from "../base/draft.ts";
import { openProgress, type ItemId, type Progress } from "../base/progress.ts";
import { announce } from "../base/results.ts";
import type { Graded } from "../runner/browser.ts";
import { sheet } from "../base/sheets.ts";
import { Strings } from "../base/strings.ts";
import { renderHistory } from "../element/history/render.ts";
import controls from "../styles/controls.css?inline";
import host from "../styles/host.css?inline";
import { findChallenge, loadStarter, type Challenge } from "./catalogue.ts";
import layout from "./challenge.css?inline";
import { renderChecklist } from "./checklist.ts";
import { CodePane } from "./code-pane.ts";
import code from "./code.css?inline";
import results from "./results.css?inline";
import { readSource } from "./source-file.ts";
import { renderToLab } from "./to-lab.ts";
import type { Tutor } from "./tutor/tutor.ts";

const loadTutor = () => import("./tutor/tutor.ts");

/** A file to repair, and the requirements that the grader holds it to. */
@customElement("goodput-workbench")
export class Workbench extends LitElement {
  static override styles = [controls, host, layout, code, results].map(sheet);

  /** The text that is being graded. */
  @state() private running?: string;
  @state() private lastRun?: Graded & { source: string };
  @state() private problem?: Message;
  @query("input[type=file]") private picker!: HTMLInputElement;

  private name!: string;
  private challenge!: Challenge;
  private strings!: Strings;
  private progress!: Progress;
  private draft!: Draft;
  private undo!: Undo;
  private pane?: CodePane;
  private tutor?: Tutor;
  private stopWatching?: () => void;

  private get itemId(): ItemId {
    return `challenge/${this.name}`;
  }

  /** Fetches what is shown before the first run. */
  async load(name: string, language: string): Promise<this> {
    this.name = name;
    this.challenge = findChallenge(this.name);
    const [starter, strings, progress] = await Promise.all([
      loadStarter(this.name),
      Strings.load(language, "challenge", `challenge-${this.name}`, "progress"),
      openProgress(),
    ]);
    this.strings = strings;
    this.progress = progress;
    this.draft = new Draft(progress, this.itemId, starter);
    this.undo = new Undo(this.draft);
    const label = strings.text("challenge-editor", { file: this.challenge.fileName });
    this.pane = new CodePane(this, this.draft, this.undo, strings, label);
    return this;
  }

  dispose(): void {
    this.pane?.dispose();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopWatching = this.progress.onChange(() => this.requestUpdate());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatching?.();
  }

  private async grade(source: string): Promise<Graded> {
    const { Tutor, grade } = await loadTutor();
    const { name, progress, draft, strings } = this;
    const [tutor, graded] = await Promise.all([
      this.tutor ?? Tutor.load({ host: this, name, progress, draft }, strings.language),
      grade(name, source),
    ]);
    this.tutor ??= tutor;
    return graded;
  }

  private async run(): Promise<void> {
    const source = this.draft.text;
    if (this.running === source) return;
    this.running = source;
    this.problem = undefined;
    const graded = await this.grade(source).catch((error: unknown) => console.error(error));
    // A newer run has taken over.
    if (this.running !== source) return;
    this.running = undefined;
    if (!graded) {
      this.problem = { id: "challenge-grader-failed", args: {} };
      return;
    }
    this.tutor?.read(graded.report);
    this.lastRun = { ...graded, source };
    const { status, score, requirements, mistakes } = graded.report;
    const right = status === "pass";
    this.progress.record(this.itemId, right);
    announce(this, {
      kind: "challenge",
      name: this.name,
      right,
      score,
      maxScore: requirements.length,
      mistakes,
    });
    if (source === this.draft.text) this.pane?.mark(graded.report.error?.line);
  }

  private warmUp(): void {
    // If the grader cannot be fetched, the first run says so.
    loadTutor().then(
      ({ warmUp }) => warmUp(),
      () => undefined,
    );
  }

  private runOnShortcut(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void this.run();
  }

  private replace(text: string): void {
    this.problem = undefined;
    this.undo.replace(text);
  }

  private takeBack(): void {
    this.undo.back();
    // The button may be about to go, and would take the focus with it.
    void this.pane?.focus();
  }

  private async openChosen(): Promise<void> {
    const file = this.picker.files?.[0];
    if (!file) return;
    const source = await readSource(file);
    // Otherwise choosing the same file again would be no change.
    this.picker.value = "";
    if (typeof source === "string") this.replace(source);
    else this.problem = source;
  }

  protected override render(): unknown {
    const { strings, lastRun } = this;
    const shortcut = /Mac|iP/.test(navigator.userAgent) ? "challenge-shortcut-mac" : "challenge-shortcut";
    return html`<div class="card" @keydown=${(event: KeyboardEvent) => this.runOnShortcut(event)}>
      <div class="workbench">
        ${this.renderToolbar()}
        <div @focusin=${() => this.warmUp()}>${this.pane?.render()}</div>
        <div class="bar">
          <button
            class="primary"
            aria-keyshortcuts="Control+Enter Meta+Enter"
            aria-disabled=${this.running === this.draft.text}
            @click=${() => this.run()}
          >
            <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M6 4l10 6-10 6z" fill="currentColor" /></svg>
            ${strings.text("challenge-run")}
          </button>
          <kbd>${strings.text(shortcut)}</kbd>
          ${renderToLab(this.name, strings)}
          <div class="undo" aria-live="polite">${this.renderUndo()}</div>
        </div>
        <div role="alert">${this.renderProblems()}</div>
        ${renderHistory({
          draft: this.draft,
          language: strings.language,
          restore: (text) => this.replace(text),
        })}
        ${lastRun && this.tutor?.renderConsole(lastRun)}
      </div>
      <div class="results">
        ${this.renderVerdict()}
        ${lastRun ? this.tutor?.renderFindings(lastRun) : renderChecklist(this.challenge.requirements, strings)}
      </div>
    </div>`;
  }

  private renderToolbar(): unknown {
    const { fileName } = this.challenge;
    const tool = (id: string, icon: string, action: () => void) =>
      html`<button class="quiet" title=${this.strings.text(id)} @click=${action}>
        <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${icon} /></svg>
        <span>${this.strings.text(id)}</span>
      </button>`;
    return html`<div class="bar tools">
      <span class="file">${fileName}</span>
      ${tool("challenge-open", "M10 13V4M6.5 7.5L10 4l3.5 3.5M4 13v3h12v-3", () => this.picker.click())}
      ${tool("challenge-download", "M10 4v9M6.5 9.5L10 13l3.5-3.5M4 13v3h12v-3", () => download(fileName, this.draft.text))}
      ${tool("challenge-reset", "M4.4 8A6 6 0 1 1 4.4 12M4 4v4h4", () => this.replace(this.draft.starter))}
      <input type="file" accept=".ts,.mts,.js,.mjs,.txt" hidden @change=${() => this.openChosen()} />
    </div>`;
  }

  private renderUndo(): unknown {
    if (!this.undo.text) return nothing;
    const isReset = this.draft.text === this.draft.starter;
    return html`${this.strings.text(isReset ? "challenge-was-reset" : "challenge-was-replaced")}
      <button @click=${() => this.takeBack()}>${this.strings.text("challenge-undo")}</button>`;
  }

  private renderProblems(): unknown {
    const editor = this.pane?.failed ? { id: "challenge-editor-failed", args: {} } : undefined;
    return [this.problem, editor, this.progress.problem].map((problem) =>
      problem ? html`<p class="notice">${this.strings.say(problem)}</p>` : nothing,
    );
  }

  private renderVerdict(): unknown {
    const { strings, lastRun } = this;
    const waiting =
      this.running !== undefined
        ? "running"
        : this.progress.item(this.itemId)?.latest.right
          ? "done"
          : "idle";
    const report = waiting === "running" ? undefined : lastRun?.report;
    const [headline, detail] = (report && this.tutor?.verdict(report)) ?? [
      strings.text(`challenge-${waiting}`, { total: this.challenge.requirements.length }),
      strings.text(`challenge-${waiting}-detail`),
    ];
    const edited = report && lastRun?.source !== this.draft.text;
    const line = edited ? undefined : report?.error?.line;
    return html`<div class="verdict ${report?.status ?? waiting}">
      <div role="status">
        <strong>${headline}</strong>
        <p>${detail}</p>
      </div>
      ${line ? html`<button @click=${() => this.pane?.focus(line)}>${strings.text("challenge-go-to", { line: String(line) })}</button>` : nothing}
      ${edited ? html`<p class="aside">${strings.text("challenge-edited")}</p>` : nothing}
    </div>`;
  }
}
