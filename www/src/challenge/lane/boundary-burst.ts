// The boundary-burst lab, with one more lane for the learner's token bucket.

import { html, nothing, type ChildPart } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { BoundaryBurstPicture } from "#lesson";
import type { View } from "../../lab/view.ts";
import view, { type BurstStage } from "../../lab/views/boundary-burst.ts";
import type { OwnRunner } from "./own-runner.ts";

/** Draws the picture, and draws it again whenever the learner's lane changes. */
class OwnLaneDirective extends AsyncDirective {
  private lab?: HTMLElement;
  private stage!: BurstStage;
  private runner?: OwnRunner;
  /** A new object for each press, so that a late answer to an earlier one is dropped. */
  private wish?: { failed?: true };

  override update(part: ChildPart, [stage]: [BurstStage]) {
    if (!this.lab) {
      this.lab = part.options?.host as HTMLElement;
      this.reconnected();
    }
    this.stage = stage;
    return this.render(stage);
  }

  render(stage: BurstStage) {
    const { runner, wish } = this;
    const { strings, picture } = stage;
    if (this.isConnected) runner?.follow(picture);
    const problem = wish?.failed ? strings.text("element-failed") : runner?.problem;
    const status = wish && !problem ? runner?.note || strings.text("own-running") : "";
    const footer = html`<div class="key own-bar">
        <button @click=${this.add}>${strings.text(wish ? "own-again" : "own-add")}</button>
        ${wish ? html`<button @click=${this.remove}>${strings.text("own-remove")}</button>` : nothing}
      </div>
      <div class="own-note" aria-live="polite">
        ${problem ? html`<p class="notice">${problem}</p>` : status ? html`<p>${status}</p>` : nothing}
      </div>`;
    return view.picture(stage, { lane: runner?.played?.lane, isStale: runner?.picture !== picture, footer });
  }

  protected override reconnected() {
    this.lab?.addEventListener("goodput-own-limiter", this.addFromChallenge);
  }

  protected override disconnected() {
    this.lab?.removeEventListener("goodput-own-limiter", this.addFromChallenge);
    this.runner?.close();
  }

  private readonly redraw = () => {
    if (this.isConnected) this.setValue(this.render(this.stage));
  };

  private want(wish: typeof this.wish): void {
    this.runner?.close();
    this.runner = undefined;
    this.wish = wish;
    this.redraw();
  }

  private readonly add = async () => {
    const wish = {};
    this.want(wish);
    const runner = await import("./own-runner.ts")
      .then(({ OwnRunner }) => OwnRunner.open(this.stage.strings.language, this.redraw))
      .catch((error: unknown) => console.error(error));
    if (wish !== this.wish) return;
    if (runner) this.runner = runner;
    else this.wish = { failed: true };
    this.redraw();
  };

  private readonly remove = () => {
    this.want(undefined);
    this.focus();
  };

  private readonly addFromChallenge = () => {
    void this.add();
    this.lab?.shadowRoot?.querySelector(".picture")?.scrollIntoView({ block: "center" });
    this.focus();
  };

  private focus(): void {
    this.lab?.shadowRoot?.querySelector<HTMLElement>(".own-bar button")?.focus({ preventScroll: true });
  }
}

export default { ...view, picture: directive(OwnLaneDirective) } satisfies View<BoundaryBurstPicture>;
