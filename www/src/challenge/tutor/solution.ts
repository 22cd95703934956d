import { diffArrays } from "diff";
import { html, nothing, type LitElement } from "lit";
import type { Strings } from "../../base/strings.ts";
import type { Draft } from "../../base/draft.ts";

/** Past this many changed lines, the two files are shown whole, one after the other. */
const MOST_EDITS = 1000;

const linesOf = (text: string) => text.trimEnd().split(/\r?\n/);

/** The model solution, in a dialog, as changes to the learner's code. */
export class Solution {
  private isOpen = false;

  constructor(
    private readonly host: LitElement,
    private readonly model: string | undefined,
    private readonly draft: Draft,
    private readonly strings: Strings,
  ) {}

  renderButton(label: string, onShown?: () => void): unknown {
    if (!this.model) return nothing;
    return html`<button class="solution" aria-haspopup="dialog" @click=${() => this.show(onShown)}>
      ${this.strings.text(label)}
    </button>`;
  }

  renderDialog(): unknown {
    const { strings, model } = this;
    if (!model || !this.isOpen) return nothing;
    const closed = () => {
      this.isOpen = false;
      this.host.requestUpdate();
    };
    return html`<dialog aria-labelledby="solution" @close=${closed}>
      <form method="dialog">
        <div>
          <strong id="solution">${strings.text("tutor-solution")}</strong>
          <p class="rule">${strings.text("tutor-solution-key")}</p>
        </div>
        <button>${strings.text("tutor-close")}</button>
      </form>
      <div class="diff" dir="ltr" tabindex="0" role="group" aria-labelledby="solution">
        ${this.renderDiff(linesOf(this.draft.text), linesOf(model))}
      </div>
    </dialog>`;
  }

  private renderDiff(mine: string[], model: string[]): unknown {
    const comparator = (a: string, b: string) => a.trim() === b.trim();
    const changes = diffArrays(mine, model, { comparator, maxEditLength: MOST_EDITS }) ?? [
      { value: mine, added: false, removed: true },
      { value: model, added: true, removed: false },
    ];
    const whose = (id: string) => html`<i class="visually-hidden">${this.strings.text(id)}</i>`;
    return changes.map(({ value, added, removed }) => {
      const lines = value.map((line) => html`<span>${line}</span>`);
      if (added) return html`<ins>${whose("tutor-solution-added")}${lines}</ins>`;
      return removed ? html`<del>${whose("tutor-solution-removed")}${lines}</del>` : lines;
    });
  }

  private async show(onShown?: () => void): Promise<void> {
    const { host } = this;
    this.isOpen = true;
    onShown?.();
    host.requestUpdate();
    await host.updateComplete;
    host.renderRoot.querySelector("dialog")?.showModal();
    host.renderRoot.querySelector(".diff :is(ins, del)")?.scrollIntoView({ block: "center" });
  }
}
