import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { IncidentPicture, IncidentSide } from "#lesson";
import { openProgress } from "../../base/progress.ts";
import { Chart } from "../../draw/chart.ts";
import { drawFlow } from "../../draw/flow.ts";
import { legend } from "../../draw/legend.ts";
import { paint } from "../../draw/paint.ts";
import type { Painter } from "../../draw/painter.ts";
import { valueBy } from "../../draw/so-far.ts";
import type { Stage, View } from "../view.ts";
import styles from "./incident.css?inline";
import { IncidentKeeper } from "./incident/keeper.ts";
import { renderDebrief, renderGoals } from "./incident/score.ts";

type Incident = Stage<IncidentPicture>;

/** Waiting attempts that the picture holds. The heading counts them all. */
const ROOM = 200;
/** Requests a second. Fixed, so that the empty chart gives nothing away. */
const CEILING = 150;

function drawRates(painter: Painter, { picture, now, end, strings }: Incident, lane: IncidentSide["chart"]) {
  const chart = new Chart(
    painter,
    { max: end, label: (value) => strings.text("axis-time", { value }) },
    { max: CEILING, label: (value) => strings.text("axis-rate", { value }), ticks: [0, 50, 100, 150] },
  );
  // Later, the lines need the room.
  chart.band(picture.from, picture.to, now < picture.from ? strings.text("trigger") : "");
  const level = chart.y(picture.capacity);
  painter.segment([chart.plot.left, level], [chart.plot.right, level], "line-strong", { dash: [4, 4] });
  // Each point is the mean of a period, so it is drawn at that period's middle.
  const half = (lane.times[0] ?? 0) / 2;
  const middles = lane.times.map((time) => time - half);
  const until = now - half;
  chart.line(middles, lane.goodput, "served", { until, wash: true, label: strings.text("line-goodput") });
  chart.line(middles, lane.load, "retried", { until, label: strings.text("line-load") });
  chart.finish();
}

function renderSide(stage: Incident, { flow: lane, chart, places }: IncidentSide, index: number) {
  const { picture, now, strings } = stage;
  const title = strings.text(index ? "side-yours" : "side-nothing");
  const flow = {
    lane,
    title,
    workers: picture.workers,
    room: ROOM,
    capacity: places < 0 ? undefined : places,
  };
  const by = (series: Float64Array) => valueBy(lane.times, series, now);
  const label = strings.text("picture", {
    side: title,
    served: by(lane.served),
    rejected: by(lane.rejected),
    wasted: by(lane.wasted),
    queued: by(lane.queued),
  });
  return html`<div role="img" aria-label=${label}>
    <canvas ${paint((painter) => drawFlow(painter, stage, flow))}></canvas>
    <canvas ${paint((painter) => drawRates(painter, stage, chart))}></canvas>
  </div>`;
}

function renderBriefing({ picture, strings, set }: Incident, keeper: IncidentKeeper) {
  const { wins, earlier } = keeper;
  const tick = html`<svg class="win" viewBox="0 0 14 14" role="img" aria-label=${strings.text("case-won")}>
    <circle cx="7" cy="7" r="7" />
    <path d="m3.8 7.2 2.2 2.2 4.2-4.6" />
  </svg>`;
  const option = (name: string, index: number) =>
    html`<label>
      <input
        type="radio"
        name="incident"
        .checked=${live(name === keeper.shownCase)}
        @change=${() => set("case", index)}
      />
      ${strings.text(`control-case-${name}`)} ${wins.includes(name) ? tick : nothing}
    </label>`;
  return html`<div class="briefing">
    <div class="segments" role="radiogroup" aria-label=${strings.text("control-case")}>
      ${picture.cases.map(option)}
    </div>
    <p aria-live="polite">${strings.say(picture.briefing)}</p>
    ${
      earlier
        ? html`<p class="earlier">
            ${strings.text("earlier-kept")}
            <button @click=${() => keeper.bringBack(earlier)}>${strings.text("earlier-back")}</button>
          </p>`
        : nothing
    }
  </div>`;
}

function renderKey({ strings }: Incident) {
  const fates = {
    waiting: strings.text("fate-waiting"),
    retried: strings.text("extra-attempt"),
    "timed-out": strings.text("fate-timed-out"),
    served: strings.text("fate-served"),
    wasted: strings.text("fate-wasted"),
    rejected: strings.text("fate-rejected"),
  };
  return html`<div class="key">
    ${legend(fates)}<span>${strings.text("chart-key", { ceiling: CEILING })}</span>
  </div>`;
}

const isOver = ({ now, end }: Incident) => now >= end;

export default {
  styles,
  picture: (stage) =>
    html`<div class="sides">${stage.picture.sides.map((side, index) => renderSide(stage, side, index))}</div>
      ${guard([stage.picture], () => renderKey(stage))}`,
  score: (stage) => guard([stage.picture, isOver(stage)], () => renderGoals(stage, isOver(stage))),
  async keep(lab) {
    const keeper = new IncidentKeeper(lab, await openProgress());
    return {
      keeper,
      briefing: (stage) => guard([stage.picture, keeper.revision], () => renderBriefing(stage, keeper)),
      debrief: (stage) =>
        guard([stage.picture, isOver(stage)], () => renderDebrief(stage, isOver(stage), keeper)),
    };
  },
} satisfies View<IncidentPicture>;
