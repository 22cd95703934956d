import { LitElement, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { openProgress, type DraftId, type Flag, type Progress } from "../base/progress.ts";
import { seal, sheet } from "../base/sheets.ts";
import { siteUrl } from "../base/site-data.ts";
import { Strings, folderOf } from "../base/strings.ts";
import controls from "../styles/controls.css?inline";
import host from "../styles/host.css?inline";
import theme from "../styles/theme.css?inline";
import type { Subject } from "./button.ts";
import styles from "./dialog.css?inline";
import { copy, howToSend, linkTo, renderIssueLink, reportOf } from "./share.ts";

const MOST_NOTE_CHARACTERS = 5000;

@customElement("goodput-flag")
class FlagDialog extends LitElement {
  static override styles = [theme, controls, host, styles].map(sheet);

  subject!: Subject;
  heading = "";
  strings!: Strings;
  progress!: Progress;

  @state() private made?: Flag;
  @state() private status?: string;
  @query("dialog") private dialog!: HTMLDialogElement;
  @query("textarea") private field!: HTMLTextAreaElement;

  /** A slip of the Escape key, or a reload, does not cost a note. */
  private get draftId(): DraftId {
    return `flag/${this.subject.item}`;
  }

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  private readonly save = async (event: SubmitEvent) => {
    event.preventDefault();
    const { item, title, fragment } = this.subject;
    const note = this.field.value.trim();
    if (!note) {
      this.status = "flag-needs-note";
      this.field.focus();
      return;
    }
    this.status = undefined;
    this.made = this.progress.addFlag({ item, title, note, language: this.lang, link: linkTo(fragment) });
    this.progress.saveDraft(this.draftId, "");
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".outcome")?.focus();
  };

  private readonly close = () => {
    this.dialog.close();
  };

  protected override render() {
    const { subject, strings, made, status } = this;
    return seal(
      html`<dialog class="card" aria-labelledby="heading" @close=${() => this.remove()}>
        <h2 id="heading">${this.heading}</h2>
        <p class="subject">${subject.title || subject.item}</p>
        ${made ? this.renderMade(made) : this.renderForm()}
        <p role="status">${status ? strings.text(status) : nothing}</p>
      </dialog>`,
    );
  }

  private renderForm() {
    const { strings } = this;
    return html`<form novalidate @submit=${this.save}>
      <label for="note">${strings.text("flag-note")}</label>
      <textarea
        id="note"
        rows="5"
        required
        maxlength=${MOST_NOTE_CHARACTERS}
        aria-describedby="about"
        .value=${this.progress.draft(this.draftId) ?? ""}
        @input=${() => this.progress.saveDraft(this.draftId, this.field.value)}
      ></textarea>
      <p id="about">${strings.text("flag-about")}</p>
      <div class="actions">
        <button class="primary">${strings.text("flag-save")}</button>
        <button type="button" class="quiet" @click=${this.close}>${strings.text("flag-cancel")}</button>
      </div>
    </form>`;
  }

  private renderMade(flag: Flag) {
    const { strings } = this;
    const isSaved = this.progress.isFlagSaved(flag.id);
    const report = reportOf(flag, strings);
    const copyReport = async () => {
      this.field.select();
      this.status = await copy(report);
    };
    // A site that embeds an element has storage of its own, which the course's progress page cannot see.
    const isListed = isSaved && siteUrl("").origin === location.origin;
    const list = siteUrl(`${folderOf(this.lang)}progress.html#flags`);
    return html`<p class="outcome ${isSaved ? "" : "notice"}" tabindex="-1">
        <strong>${strings.text(isSaved ? "flag-saved" : "flag-not-saved")}</strong> ${howToSend(strings)}
      </p>
      <textarea
        class="report"
        rows="6"
        readonly
        aria-label=${strings.text("flag-as-text")}
        .value=${report}
      ></textarea>
      <div class="actions">
        <button class="primary" @click=${this.close}>${strings.text("flag-close")}</button>
        <button @click=${copyReport}>${strings.text("flag-copy")}</button>
        ${renderIssueLink(flag, strings)}
        ${isListed ? html`<a href=${list.href}>${strings.text("flag-see-all")}</a>` : nothing}
      </div>`;
  }
}

export async function askForFlag(subject: Subject, heading: string, lang: string): Promise<void> {
  const [strings, progress] = await Promise.all([Strings.load(lang, "flag"), openProgress()]);
  // The button can be pressed twice while this is on its way.
  if (document.querySelector("goodput-flag")) return;
  document.body.append(Object.assign(new FlagDialog(), { subject, heading, lang, strings, progress }));
}
