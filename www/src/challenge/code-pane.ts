import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import { ref } from "lit/directives/ref.js";
import { wipesOut } from "#lesson";
import type { Draft, Undo } from "../base/draft.ts";
import type { Strings } from "../base/strings.ts";
import type { Editor } from "./editor.ts";
import type { OwnCode } from "./own-code.ts";

/** How far outside the viewport the editor starts to load. */
const NEAR = "300px";

/** The draft as plain text, and then, in the same box, in the editor. */
export class CodePane implements ReactiveController {
  failed = false;
  private readonly draft: Draft;
  private readonly label: string;
  private isDisposed = false;
  private box?: HTMLElement;
  private editor?: Editor;
  private opening?: Promise<void>;
  private faultyLine?: number;
  private readonly nearing = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) void this.open();
    },
    { rootMargin: NEAR },
  );

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly code: OwnCode,
    private readonly undo: Undo,
    private readonly strings: Strings,
  ) {
    this.draft = code.draft;
    this.label = strings.text("challenge-editor", { file: code.fileName });
    host.addController(this);
  }

  hostUpdated(): void {
    this.editor?.show(this.draft.text);
  }

  mark(line: number | undefined): void {
    this.faultyLine = line;
    this.editor?.mark(line);
  }

  async focus(line?: number): Promise<void> {
    await this.open();
    this.editor?.focus(line);
  }

  dispose(): void {
    this.isDisposed = true;
    this.nearing.disconnect();
    this.host.removeController(this);
    this.editor?.destroy();
  }

  render(): unknown {
    return html`<div class="code" dir="ltr" ${ref(this.placed)}>
      ${this.editor ? nothing : this.renderPlain()}
    </div>`;
  }

  private renderPlain(): unknown {
    const lines = this.draft.text.split("\n").map((line) => html`<span>${line}</span>`);
    return html`<pre tabindex="0" role="group" aria-label=${this.label} @focus=${() => this.open()}>
${lines}</pre>`;
  }

  private readonly placed = (box: Element | undefined): void => {
    this.nearing.disconnect();
    if (!(box instanceof HTMLElement)) return;
    this.box = box;
    this.nearing.observe(box);
  };

  private open(): Promise<void> {
    return (this.opening ??= this.startEditor().catch((error: unknown) => {
      console.error(error);
      this.failed = true;
      this.host.requestUpdate();
    }));
  }

  private async startEditor(): Promise<void> {
    const { Editor, loadDialect } = await import("./editor.ts");
    const dialect = await loadDialect(this.code.language);
    if (!this.box || this.isDisposed) return;
    const focused = this.box.matches(":focus-within");
    this.editor = new Editor({
      parent: this.box,
      text: this.draft.text,
      dialect,
      label: this.label,
      phrases: {
        Completions: this.strings.text("challenge-completions"),
        "Control character": this.strings.text("challenge-control-character"),
        "Selection deleted": this.strings.text("challenge-selection-deleted"),
      },
      onEdit: (before, after, isWhole) => {
        if (isWhole && wipesOut(before, "")) this.draft.replace(after);
        else this.draft.edit(before, after);
        this.undo.forget();
      },
    });
    this.editor.mark(this.faultyLine);
    if (focused) this.editor.focus();
    this.host.requestUpdate();
  }
}
