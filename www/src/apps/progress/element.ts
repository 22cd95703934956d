import { LitElement, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { addressOf, copy, howToSend, renderIssueLink, reportOf } from "../../flag/share.ts";
import type { Outline } from "../../base/outline.ts";
import { openProgress, type Flag, type KeptDraft, type Progress } from "../../base/progress.ts";
import { sheet } from "../../base/sheets.ts";
import { fetchData } from "../../base/site-data.ts";
import { Strings, isMessage, languageOf } from "../../base/strings.ts";
import controls from "../../styles/controls.css?inline";
import host from "../../styles/host.css?inline";
import { dateOf, readOutline, type Lesson } from "./outline.ts";
import styles from "./progress.css?inline";
import { renderLesson, renderTally } from "./results.ts";

const language = languageOf(document.body);
const [strings, progress, outline]: [Strings, Progress, Outline] = await Promise.all([
  Strings.load(language, "progress-page", "flag"),
  openProgress(),
  fetchData<Outline>(language, "outline"),
]);

type Part = "flags" | "kept" | "transfer";
type Transfer = typeof import("./transfer.ts");

const newestFirst = <T extends { at: number }>(list: T[]) => list.sort((a, b) => b.at - a.at);

@customElement("goodput-progress")
export class ProgressPage extends LitElement {
  static override styles = [controls, host, styles].map(sheet);

  /** What the last action did, shown in the part where it was asked for. */
  @state() private said?: { part: Part; content: unknown; failed: boolean };
  @query("input[type=file]") private picker!: HTMLInputElement;
  @query("#name") private nameField!: HTMLInputElement;

  private readonly lessons: Lesson[] = readOutline(outline, strings);

  protected override firstUpdated(): void {
    const redraw = () => {
      this.requestUpdate();
    };
    progress.onChange(redraw);
    // Back can bring this page out of the browser's cache, as it was before the lesson.
    addEventListener("pageshow", redraw);
    this.shadowRoot?.getElementById(location.hash.slice(1))?.scrollIntoView();
  }

  private say(part: Part, content: unknown, failed = false): void {
    this.said = { part, content, failed };
  }

  /** For when the pressed button has gone. */
  private async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  private async transfer(part: Part, action: (tools: Transfer) => unknown, refusal = ""): Promise<void> {
    try {
      this.say(part, await action(await import("./transfer.ts")));
    } catch (error) {
      if (!isMessage(error)) console.error(error);
      const why = isMessage(error) ? strings.say(error) : strings.text("transfer-failed");
      this.say(part, html`<strong>${refusal}</strong> ${why}`, true);
    }
    await this.updateComplete;
    this.renderRoot.querySelector(".said")?.scrollIntoView({ block: "nearest" });
  }

  private readonly export = (event: SubmitEvent) => {
    event.preventDefault();
    void this.transfer("transfer", ({ exportFile }) =>
      strings.text("export-done", {
        file: exportFile(strings.text("export-file-name"), this.nameField.value),
      }),
    );
  };

  private readonly import = () => {
    const file = this.picker.files?.[0];
    if (!file) return;
    // Otherwise choosing the same file again would be no change.
    this.picker.value = "";
    const merge = async ({ importFile }: Transfer) => {
      const { name, changes } = await importFile(file);
      return html`<strong
          >${strings.text(name ? "import-done-named" : "import-done", { file: file.name, name })}</strong
        >
        ${changes.length ? changes.map((change) => html`<p>${strings.say(change)}</p>`) : strings.text("import-nothing-new")}`;
    };
    void this.transfer("transfer", merge, strings.text("import-refused", { file: file.name }));
  };

  private async restore({ id, text }: KeptDraft): Promise<void> {
    await this.transfer("kept", ({ restoreDraft }) => {
      restoreDraft(id, text, Date.now());
      return strings.text("kept-restored");
    });
    await this.focusOn("#kept .said");
  }

  private async copyFlags(flags: Flag[]): Promise<void> {
    const text = flags.map((flag) => reportOf(flag, strings)).join("\n\n---\n\n");
    const outcome = await copy(text);
    this.say("flags", [
      strings.text(outcome),
      outcome === "flag-copied" ? nothing : html`<pre>${text}</pre>`,
    ]);
  }

  private removeFlag(flag: Flag): void {
    // A removal is for ever, so what comes back is a new flag with the same words.
    const undo = () => {
      progress.addFlag(flag, flag.at);
      this.say("flags", strings.text("flags-back"));
      void this.focusOn("#flags .said");
    };
    progress.removeFlag(flag.id);
    this.say(
      "flags",
      html`${strings.text("flags-removed")} <button @click=${undo}>${strings.text("flags-undo")}</button>`,
    );
    void this.focusOn("#flags .said button");
  }

  protected override render() {
    const drafts = newestFirst(progress.keptDrafts);
    return html`${renderTally(this.lessons, progress, strings)}
    ${this.renderPart(
      "results",
      this.lessons.map((lesson) => renderLesson(lesson, progress, strings)),
    )}
    ${this.renderPart("flags", this.renderFlags())} ${this.renderPart("transfer", this.renderTransfer())}
    ${drafts.length || this.said?.part === "kept" ? this.renderPart("kept", this.renderKept(drafts)) : nothing}`;
  }

  private renderPart(part: Part | "results", content: unknown) {
    const said = this.said?.part === part ? this.said : undefined;
    const box =
      said && html`<div class="said ${said.failed ? "failed" : ""}" tabindex="-1">${said.content}</div>`;
    // Drawn anew each time, so that a screen reader speaks even when the words are the same.
    return html`<section id=${part}>
      <h2 class="eyebrow">${strings.text(`${part}-title`)}</h2>
      ${content}
      <div role="status">${keyed(said, box)}</div>
    </section>`;
  }

  private renderFlags() {
    const flags = newestFirst(progress.flags);
    if (flags.length === 0) return html`<p class="about">${strings.text("flags-none")}</p>`;
    const row = (flag: Flag, index: number) => {
      const [address, title, id] = [addressOf(flag), flag.title || flag.item, `flag-${String(index)}`];
      return html`<li>
        <div>
          <h3 id=${id}>${address ? html`<a href=${address}>${title}</a>` : title}</h3>
          <p class="note">${flag.note}</p>
          <small>${[flag.item, flag.language, dateOf(flag.at, strings)].join(" · ")}</small>
        </div>
        <div class="actions" role="group" aria-labelledby=${id}>
          <button @click=${() => this.copyFlags([flag])}>${strings.text("flag-copy")}</button>
          ${renderIssueLink(flag, strings)}
          <button class="quiet" @click=${() => this.removeFlag(flag)}>${strings.text("flags-remove")}</button>
        </div>
      </li>`;
    };
    return html`<div class="intro">
        <p class="about">${strings.text("flags-not-sent")} ${howToSend(strings)}</p>
        <button ?hidden=${flags.length < 2} @click=${() => this.copyFlags(flags)}>
          ${strings.text("flags-copy-all")}
        </button>
      </div>
      <ul class="list">
        ${repeat(flags, ({ id }) => id, row)}
      </ul>`;
  }

  private renderKept(drafts: KeptDraft[]) {
    const exercises = this.lessons.flatMap((lesson) => lesson.exercises);
    const row = (draft: KeptDraft, index: number) => {
      const exercise = exercises.find(({ id }) => `${draft.id}/`.startsWith(`${id}/`));
      const id = `kept-${String(index)}`;
      return html`<li>
        <div>
          <h3 id=${id}>${exercise ? html`<a href=${exercise.link}>${exercise.label}</a>` : draft.id}</h3>
          <pre tabindex="0" role="group" aria-labelledby=${id}>${draft.text}</pre>
          <small>${[draft.id, dateOf(draft.at, strings)].join(" · ")}</small>
        </div>
        <div class="actions">
          <button aria-describedby=${id} @click=${() => this.restore(draft)}>
            ${strings.text("kept-restore")}
          </button>
        </div>
      </li>`;
    };
    return html`<p class="about">${strings.text("kept-about")}</p>
      <ul class="list">
        ${drafts.map(row)}
      </ul>`;
  }

  private renderTransfer() {
    return html`<div class="cards">
      <form class="card" @submit=${this.export}>
        <h3>${strings.text("export-title")}</h3>
        <p>${strings.text("export-about")}</p>
        <label for="name">${strings.text("export-name")}</label>
        <div class="actions">
          <input id="name" type="text" autocomplete="name" maxlength="100" />
          <button class="primary">${strings.text("export-button")}</button>
        </div>
      </form>
      <div class="card">
        <h3>${strings.text("import-title")}</h3>
        <p>${strings.text("import-about")}</p>
        <div class="actions">
          <button @click=${() => this.picker.click()}>${strings.text("import-button")}</button>
        </div>
        <input type="file" accept=".json,application/json" hidden @change=${this.import} />
      </div>
    </div>`;
  }
}
