import { LitElement, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { until } from "lit/directives/until.js";
import { LabPlayer } from "#lesson";
import type { Compared, Message } from "#tools";
import { keepInAddress } from "../../base/host-page.ts";
import { announce } from "../../base/results.ts";
import { isMessage, type Strings } from "../../base/strings.ts";
import { renderLink, renderTable } from "../../lab/data.ts";
import { Guess } from "../../lab/guess.ts";
import { Playback } from "../../lab/playback.ts";
import { renderStory } from "../../lab/story.ts";
import { renderTransport } from "../../lab/transport.ts";
import { DEFAULTS, Drafts, readFile } from "./drafts.ts";
import { renderEditor } from "./editor.ts";
import { readLink, sandboxLink } from "./link.ts";
import { SIDES, nameOf, renderPicture } from "./picture.ts";
import type { Side } from "./protocol.ts";
import { Runner } from "./runner.ts";

/** The parts of a stage that only a framed lab uses. */
const NO_CONTROLS = { guess: new Guess(), set: () => undefined, act: () => undefined };

/** The sandbox's state. It lives inside `<goodput-lab>`, whose styles it shares. */
@customElement("goodput-sandbox")
export class SandboxElement extends LitElement {
  @property({ attribute: false }) strings!: Strings;

  @state() private side: Side = 1;
  @state() private linkProblem?: Message;
  @state() private fileProblem?: Message;
  @state() private link?: Promise<string | undefined>;

  private readonly player = LabPlayer.clock(() => {
    this.requestUpdate();
  });
  private readonly playback = new Playback(this, () => this.player);
  /** The first result of a visit plays by itself. */
  private playsNext = true;
  private shownTexts = DEFAULTS;
  private readonly runner = new Runner(this, ({ timeline }) => {
    this.shownTexts = this.drafts.texts;
    void this.makeLink();
    this.player.follow(timeline);
    if (this.playsNext) this.playback.run();
    this.playsNext = false;
  });
  private readonly drafts: Drafts = new Drafts(() => {
    this.linkProblem = this.fileProblem = undefined;
    this.runner.run(this.drafts.texts);
  });

  /** The texts as they stand, even if they do not run. */
  get flagContext(): Promise<string> {
    return sandboxLink(...this.drafts.texts).then((link) => link ?? "");
  }

  protected override createRenderRoot() {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.followLink);
    if (this.hasUpdated) this.runner.run(this.drafts.texts);
    else this.followLink();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.followLink);
  }

  protected override updated(): void {
    (this.getRootNode() as Partial<ShadowRoot>).host?.toggleAttribute(
      "busy",
      this.runner.state === "running",
    );
  }

  private readonly followLink = (event?: Event) => {
    void readLink(location.hash.slice(1)).then((read) => {
      if (event && !read) return;
      this.playsNext = true;
      this.player.seek(0);
      this.drafts.replace(read && !isMessage(read) ? read : DEFAULTS);
      if (isMessage(read)) this.linkProblem = read;
    });
  };

  /** Edited scenarios also go into the address, so that a reload keeps them. */
  private async makeLink(): Promise<void> {
    const { texts, canUndo } = this.drafts;
    const link = await (this.link = sandboxLink(...texts));
    const isOwn = canUndo || (location.hash.startsWith("#lab=sandbox") && !this.linkProblem);
    if (texts !== this.drafts.texts) return;
    if (link && isOwn) keepInAddress("sandbox", link);
    announce(this, { kind: "lab", name: "sandbox", link });
  }

  private readonly open = (file?: File) => {
    if (!file) return;
    const { side } = this;
    void readFile(file).then((read) => {
      if (typeof read === "string") this.drafts.set(side, read);
      else this.fileProblem = { id: "sandbox-file-fault", args: { file: file.name, fault: read } };
    });
  };

  private readonly drag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") this.open(event.dataTransfer.files[0]);
  };

  private readonly focusOn = (id: string) => {
    void this.updateComplete.then(() => this.querySelector<HTMLElement>(`#${CSS.escape(id)}`)?.focus());
  };

  protected override render() {
    const { strings, drafts, side, runner } = this;
    const fault = runner.faults[side];
    const editor = { strings, drafts, side, fault, open: this.open, focus: this.focusOn };
    const isStale = runner.state !== "done" && runner.state !== "running";
    return html`<div class="sandbox" @dragover=${this.drag} @drop=${this.drag}>
      ${this.linkProblem ? html`<p class="notice" role="alert">${strings.say(this.linkProblem)}</p>` : nothing}
      <section
        class="card results ${isStale ? "stale" : ""}"
        aria-label=${strings.text("lab-name", { title: strings.text("title") })}
        ?hidden=${isStale && !runner.compared}
      >
        ${runner.compared && this.renderResults(runner.compared, isStale)}
      </section>
      <section class="card" aria-label=${strings.text("sandbox-scenarios")}>
        ${this.renderBar()} ${guard([drafts.texts, side, fault], () => renderEditor(editor))}
      </section>
    </div>`;
  }

  private renderResults(picture: Compared, isStale: boolean) {
    const { strings, player, playback, runner } = this;
    const { now, end, pace } = player.frame();
    if (now >= end && playback.playing) playback.playing = false;
    const stage = {
      picture,
      now,
      end,
      pace,
      strings,
      followed: runner.story?.request,
      ...NO_CONTROLS,
    };
    const follow = (side: Side, request?: number) => {
      runner.tell(side, request, now);
    };
    const closeStory = () => {
      runner.story = undefined;
      this.requestUpdate();
    };
    const transport = {
      now,
      end,
      playing: playback.playing,
      toggle: () => (playback.playing = !playback.playing),
      step: () => {
        playback.playing = false;
        player.step();
      },
      seek: (seconds: number) => {
        playback.playing = false;
        player.seek(seconds);
      },
      setSpeed: player.setSpeed.bind(player),
    };
    const linkRow = (link?: string) => (link ? renderLink(link, strings) : strings.text("sandbox-no-link"));
    return html`<div class="picture">${renderPicture(stage, this.shownTexts, runner.storySide, follow)}</div>
      ${renderTransport(transport, strings)}
      <p class="explanation" role="status">
        ${isStale ? strings.text("sandbox-stale") : picture.explanation.map((one) => html`<span>${strings.say(one)} </span>`)}
      </p>
      <footer>
        <details>
          <summary>${strings.text("sandbox-figures")}</summary>
          ${guard([picture], () => renderTable("sandbox", picture.table, strings))}
        </details>
        ${renderStory(runner.story, strings, (request) => follow(runner.storySide, request), closeStory)}
        <details>
          <summary>${strings.text("sandbox-link")}</summary>
          ${guard([this.link], () => until(this.link?.then(linkRow)))}
        </details>
      </footer>`;
  }

  /** Stays in view over the form, so that each edit shows its effect or its fault. */
  private renderBar() {
    const { strings, drafts, runner } = this;
    const { state } = runner;
    const choice = (side: Side) => {
      const percent =
        state === "done" || state === "running" ? runner.compared?.lanes.at(side)?.completed : undefined;
      return html`<label>
        <input
          type="radio"
          name="side"
          .checked=${live(side === this.side)}
          @change=${() => (this.side = side)}
        />
        ${strings.text("sandbox-run", { run: nameOf(side, strings) })}
        <small
          >${percent === undefined ? strings.text("summary-none") : strings.text("sandbox-share", { percent })}</small
        >
      </label>`;
    };
    const copy = () => {
      drafts.set(1, drafts.texts[0]);
      this.side = 1;
    };
    const faults = runner.faults.map(
      (fault, side) => fault && strings.text("sandbox-fault", { run: nameOf(side, strings), fault }),
    );
    const stops =
      state === "done" ? runner.compared?.explanation.filter(({ id }) => id === "sandbox-stopped") : [];
    const problems = [
      ...[this.fileProblem, ...(stops ?? [])].map((problem) => problem && strings.say(problem)),
      state === "crashed" && strings.text("sandbox-crashed"),
      ...faults,
    ].filter(Boolean);
    const isRunning = state === "running";
    const stopOrStart = () => {
      if (isRunning) runner.cancel();
      else runner.run(drafts.texts);
    };
    return html`<div class="bar">
      <div class="segments" role="radiogroup" aria-label=${strings.text("sandbox-editing")}>
        ${SIDES.map(choice)}
      </div>
      <button @click=${copy}>${strings.text("sandbox-copy")}</button>
      <div class="job ${state}" ?hidden=${state === "done" || state === "refused"}>
        <progress
          aria-label=${strings.text("sandbox-running")}
          value=${runner.progress}
          ?hidden=${!isRunning}
        ></progress>
        <small role="status">${state === "cancelled" ? strings.text("sandbox-cancelled") : nothing}</small>
        <button class="quiet" @click=${stopOrStart}>
          ${strings.text(isRunning ? "sandbox-cancel" : "sandbox-again")}
        </button>
      </div>
      <div class="problems" role="alert">
        ${problems.map((problem) => html`<p class="notice">${problem}</p>`)}
      </div>
    </div>`;
  }
}
