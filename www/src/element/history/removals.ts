import { html, nothing, type LitElement } from "lit";
import type { Strings } from "../../base/strings.ts";
import { ignoreDoubleClicks } from "../double-clicks.ts";

/** What has been removed from a list during this visit. Undo brings each back in turn. */
export class Removals {
  private readonly undos: (() => void)[] = [];

  /** `message` says how many are removed. */
  constructor(
    private readonly host: LitElement,
    private readonly message: string,
    private readonly onRestored: () => void,
  ) {
    ignoreDoubleClicks(host);
  }

  get count(): number {
    return this.undos.length;
  }

  async add(undo: () => void): Promise<void> {
    this.undos.push(undo);
    this.host.requestUpdate();
    await this.host.updateComplete;
    // The button that had the focus is gone.
    this.host.renderRoot
      .querySelector<HTMLElement>(`#${this.message} button`)
      ?.focus({ preventScroll: true });
  }

  render(strings: Strings): unknown {
    const undo = () => {
      this.undos.pop()?.();
      this.host.requestUpdate();
      if (this.count === 0) this.onRestored();
    };
    const bar = () =>
      html`<p id=${this.message}>
        ${strings.text(this.message, { count: this.count })}
        <button @click=${undo}>${strings.text("kept-undo")}</button>
      </p>`;
    return html`<div class="removals" role="status">${this.count > 0 ? bar() : nothing}</div>`;
  }
}
