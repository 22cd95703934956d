import { LitElement, html, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { KeptDraft } from "../../base/progress.ts";
import { sheet } from "../../base/sheets.ts";
import { Strings } from "../../base/strings.ts";
import controls from "../../styles/controls.css?inline";
import styles from "./history.css?inline";
import { Removals } from "./removals.ts";
import type { History } from "./render.ts";
import { renderVersion } from "./version.ts";
import versions from "./versions.css?inline";

/** The earlier versions of one draft, folded away beside it. Its host draws it again whenever progress changes. */
@customElement("goodput-history")
export class HistoryElement extends LitElement {
  static override styles = [controls, versions, styles].map(sheet);

  @property({ attribute: false }) history!: History;
  @state() private strings?: Strings;
  @state() private isOpen = false;

  private readonly removals = new Removals(this, "kept-deleted", () => this.focusOnSummary());

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { language } = this.history;
    if (changed.has("history") && changed.get("history")?.language !== language)
      void Strings.load(language, "history").then((strings) => (this.strings = strings));
  }

  private focusOnSummary(): void {
    this.renderRoot.querySelector("summary")?.focus();
  }

  protected override render(): unknown {
    const { strings, removals } = this;
    const { draft, describe, restore } = this.history;
    const { earlier } = draft;
    if (!strings || (earlier.length + removals.count === 0 && !this.isOpen)) return nothing;
    const row = (kept: KeptDraft) => {
      const use = () => {
        restore(kept.text);
        this.focusOnSummary();
      };
      const remove = () => void removals.add(draft.progress.deleteKept(kept));
      return renderVersion({ kept, current: draft.text, describe, restore: use, remove }, strings);
    };
    const list = () =>
      html`<small>${strings.text("kept-about")}</small>
        <ul>
          ${repeat(earlier, ({ key }) => key, row)}
        </ul>
        ${removals.render(strings)}`;
    const toggle = ({ target }: Event) => (this.isOpen = (target as HTMLDetailsElement).open);
    return html`<details @toggle=${toggle}>
      <summary>${strings.text("kept-earlier", { count: earlier.length })}</summary>
      ${this.isOpen ? list() : nothing}
    </details>`;
  }
}
