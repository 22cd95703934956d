import { LitElement, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { until } from "lit/directives/until.js";
import { LabPlayer } from "#lesson";
import type { Compared, Message, RequestStory } from "#tools";
import { keepInAddress } from "../../base/host-page.ts";
import { Jobs } from "../../base/jobs.ts";
import { sandboxLink } from "../../base/links.ts";
import type { Progress } from "../../base/progress.ts";
import { announce } from "../../base/results.ts";
import { isMessage, type Strings } from "../../base/strings.ts";
import { renderHistory } from "../../element/history/render.ts";
import { renderLink, renderTable } from "../../lab/data.ts";
import { Playback } from "../../lab/playback.ts";
import { renderStory } from "../../lab/story.ts";
import { renderTransport } from "../../lab/transport.ts";
import { DEFAULTS, Drafts, readFile, type Pair, type Side } from "./drafts.ts";
import { renderEditor } from "./editor.ts";
import { readLink } from "./link.ts";
import { SIDES, nameOf, renderPicture } from "./picture.ts";
import script from "./sandbox-worker.ts?worker&url";
import type { SandboxWork } from "./sandbox-worker.ts";

/** The sandbox's state. It lives inside `<goodput-lab>`, whose styles it shares. */
@customElement("goodput-sandbox")
export class SandboxElement extends LitElement {
  @property({ attribute: false }) strings!: Strings;
  @property({ attribute: false }) progress!: Progress;

  @state() private side: Side = 1;
  @state() private linkProblem?: Message;
  @state() private fileProblem?: Message;
  @state() private story?: RequestStory;
  @state() private link?: Promise<string | undefined>;

  private readonly player = LabPlayer.clock(() => {
    this.requestUpdate();
  });
  private readonly playback = new Playback(this, () => this.player);
  /** The first result of a visit plays by itself. */
  private playsNext = true;
  private shownTexts = DEFAULTS;
  /** Of the last job that was finished. */
  private compared?: Compared;
  private storySide: Side = 0;
  private readonly jobs = new Jobs<SandboxWork>(this, script, {
    done: (compared) => {
      this.compared = compared;
      this.shownTexts = this.drafts.texts;
      void this.makeLink();
      this.player.follow(compared.timeline);
      if (this.playsNext) this.playback.run();
      this.playsNext = false;
      if (this.story) this.tell(this.storySide, this.story.request, 0);
    },
  });
  private drafts!: Drafts;
  private stopWatching?: () => void;
  /** The texts that the address led to. */
  private addressed?: Pair;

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
    this.stopWatching = this.progress.onChange(() => {
      this.drafts.catchUp();
      this.requestUpdate();
    });
    if (this.hasUpdated) {
      this.drafts.catchUp();
      this.jobs.run(this.drafts.texts);
      return;
    }
    this.drafts = new Drafts(this.progress, () => this.changed());
    this.followLink();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatching?.();
    removeEventListener("hashchange", this.followLink);
  }

  protected override updated(): void {
    (this.getRootNode() as Partial<ShadowRoot>).host?.toggleAttribute("busy", this.jobs.state === "running");
  }

  private readonly followLink = (event?: Event) => {
    void readLink(location.hash.slice(1)).then((read) => {
      if (event && !read) return;
      this.playsNext = true;
      this.player.seek(0);
      this.addressed = undefined;
      this.drafts.visit(isMessage(read) ? DEFAULTS : read);
      if (isMessage(read)) this.linkProblem = read;
    });
  };

  private changed(): void {
    const { texts } = this.drafts;
    this.addressed ??= texts;
    // On a reload, the old link would win over what is stored.
    if (texts !== this.addressed && location.hash) keepInAddress("sandbox", "");
    this.linkProblem = this.fileProblem = undefined;
    this.jobs.run(texts);
  }

  /** Edited scenarios also go into the address, from where they can be passed on. */
  private async makeLink(): Promise<void> {
    const { texts } = this.drafts;
    const link = await (this.link = sandboxLink(...texts));
    if (texts !== this.drafts.texts) return;
    if (link && texts !== this.addressed) keepInAddress("sandbox", link);
    announce(this, { kind: "lab", name: "sandbox", link });
  }

  private tell(side: Side, request: number | undefined, now: number): void {
    this.storySide = side;
    this.jobs.ask({ side, request, now }, (story) => (this.story = story));
  }

  private readonly open = (file?: File) => {
    if (!file) return;
    const { side } = this;
    void readFile(file).then((read) => {
      if (typeof read === "string") this.drafts.replace(side, read);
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
    const { strings, drafts, side, jobs } = this;
    const fault = jobs.refusal?.[side];
    const editor = { strings, drafts, side, fault, open: this.open, focus: this.focusOn };
    const isStale = jobs.state !== "done" && jobs.state !== "running";
    return html`<div class="sandbox" @dragover=${this.drag} @drop=${this.drag}>
      ${this.linkProblem ? html`<p class="notice" role="alert">${strings.say(this.linkProblem)}</p>` : nothing}
      ${drafts.isVisiting ? this.renderVisiting() : nothing}
      <section
        class="card results ${isStale ? "stale" : ""}"
        aria-label=${strings.text("lab-name", { title: strings.text("title") })}
        ?hidden=${isStale && !this.compared}
      >
        ${this.compared && this.renderResults(this.compared, isStale)}
      </section>
      <section class="card" aria-label=${strings.text("sandbox-scenarios")}>
        ${this.renderBar()} ${guard([drafts.texts, side, fault], () => renderEditor(editor))}
        ${renderHistory({
          draft: drafts.stored[side],
          language: strings.language,
          restore: (text) => drafts.replace(side, text),
        })}
      </section>
    </div>`;
  }

  private renderVisiting() {
    const goBack = () => {
      this.drafts.visit();
      this.focusOn("text");
    };
    return html`<p class="visiting">
      ${this.linkProblem ? nothing : this.strings.text("sandbox-visiting")}
      <button @click=${goBack}>${this.strings.text("sandbox-mine")}</button>
    </p>`;
  }

  private renderResults(picture: Compared, isStale: boolean) {
    const { strings, player, playback } = this;
    const { now, end, pace } = player.frame();
    if (now >= end && playback.playing) playback.playing = false;
    const moment = { picture, now, end, pace, strings, followed: this.story?.request };
    const follow = (side: Side, request?: number) => {
      this.tell(side, request, now);
    };
    const closeStory = () => {
      this.story = undefined;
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
    return html`<div class="picture">${renderPicture(moment, this.shownTexts, this.storySide, follow)}</div>
      ${renderTransport(transport, strings)}
      <p class="explanation" role="status">
        ${isStale ? strings.text("sandbox-stale") : picture.explanation.map((one) => html`<span>${strings.say(one)} </span>`)}
      </p>
      <footer>
        <details>
          <summary>${strings.text("sandbox-figures")}</summary>
          ${guard([picture], () => renderTable("sandbox", picture.table, strings))}
        </details>
        ${renderStory(this.story, strings, (request) => follow(this.storySide, request), closeStory)}
        <details>
          <summary>${strings.text("sandbox-link")}</summary>
          ${guard([this.link], () => until(this.link?.then(linkRow)))}
        </details>
      </footer>`;
  }

  /** Stays in view over the form, so that each edit shows its effect or its fault. */
  private renderBar() {
    const { strings, drafts, jobs } = this;
    const { state } = jobs;
    const choice = (side: Side) => {
      const percent =
        state === "done" || state === "running" ? this.compared?.lanes.at(side)?.completed : undefined;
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
      drafts.replace(1, drafts.texts[0]);
      this.side = 1;
    };
    const faults = (jobs.refusal ?? []).map(
      (fault, side) => fault && strings.text("sandbox-fault", { run: nameOf(side, strings), fault }),
    );
    const stops =
      state === "done" ? this.compared?.explanation.filter(({ id }) => id === "sandbox-stopped") : [];
    const problems = [
      ...[this.fileProblem, this.progress.problem, ...(stops ?? [])].map((problem) => problem && strings.say(problem)),
      state === "crashed" && strings.text("sandbox-crashed"),
      ...faults,
    ].filter(Boolean);
    const isRunning = state === "running";
    const stopOrStart = () => {
      if (isRunning) jobs.stop("cancelled");
      else jobs.run(drafts.texts);
    };
    return html`<div class="bar">
      <div class="segments" role="radiogroup" aria-label=${strings.text("sandbox-editing")}>
        ${SIDES.map(choice)}
      </div>
      <button @click=${copy}>${strings.text("sandbox-copy")}</button>
      <div class="job ${state}" ?hidden=${state === "done" || state === "refused"}>
        <progress
          aria-label=${strings.text("sandbox-running")}
          value=${jobs.progress}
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
