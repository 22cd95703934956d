// Both runs at one instant: each one's first layer, and charts of the two together.

import { max, ticks } from "d3-array";
import { html } from "lit";
import type { Compared, SandboxLane } from "#tools";
import type { Strings } from "../../base/strings.ts";
import { Chart } from "../../draw/chart.ts";
import { drawFlow } from "../../draw/flow.ts";
import { legend } from "../../draw/legend.ts";
import type { Moment } from "../../draw/moment.ts";
import { paint } from "../../draw/paint.ts";
import type { Painter } from "../../draw/painter.ts";
import { valueBy } from "../../draw/so-far.ts";
import { EXAMPLES, type Pair, type Side } from "./drafts.ts";

export const SIDES = [0, 1] as const;
const FATES = ["waiting", "retried", "timed-out", "served", "wasted", "rejected"] as const;

const CHARTS = {
  goodput: (run: SandboxLane) => run.lane.goodput,
  load: (run: SandboxLane) => run.lane.load,
  p99: (run: SandboxLane) => run.p99,
};

export const nameOf = (side: number, strings: Strings) =>
  strings.text(side === 0 ? "sandbox-a" : "sandbox-b");

/** An example keeps its name until it is edited. */
function titleOf(side: Side, text: string, strings: Strings): string {
  const run = nameOf(side, strings);
  const [name] = [...EXAMPLES].find(([, example]) => example === text) ?? [];
  if (!name) return strings.text("sandbox-run", { run });
  return strings.text("sandbox-run-of", { run, example: strings.text(`example-${name}`) });
}

/** Where each unbroken stretch of numbers starts and ends, so that no line crosses a gap. */
function stretches(values: Float64Array): [from: number, to: number][] {
  const found: [number, number][] = [];
  values.forEach((value, index) => {
    const last = found.at(-1);
    if (Number.isNaN(value)) return;
    if (last?.[1] === index) last[1]++;
    else found.push([index, index + 1]);
  });
  return found;
}

function drawChart(
  painter: Painter,
  { picture, now, end, strings }: Moment<Compared>,
  name: keyof typeof CHARTS,
) {
  const highest = max(picture.lanes, (run) => max(CHARTS[name](run))) ?? 0;
  // Whole hours or minutes, where `duration` would show those.
  const unit = end >= 14_400 ? 3600 : end >= 600 ? 60 : 1;
  const marks = ticks(0, end / unit, painter.width < 220 ? 2 : 3).map((tick) => tick * unit);
  const chart = new Chart(
    painter,
    { max: end, ticks: marks, label: (seconds) => strings.duration(seconds * 1000) },
    {
      max: highest * 1.15 || 1,
      label: (value) => (name === "p99" ? strings.duration(value) : strings.number(value, 4)),
      title: strings.text(`chart-${name}`),
    },
  );
  picture.lanes.forEach((run, side) => {
    const [{ times }, values] = [run.lane, CHARTS[name](run)];
    // A is the wider, so that it still shows where B lies on top of it.
    const [tone, width] = side === 0 ? (["ink-soft", 2.75] as const) : (["accent", 1.6] as const);
    const parts = stretches(values);
    const latest = parts.findLast(([from]) => (times[from] ?? 0) <= now);
    for (const part of parts) {
      const [xs, ys] = [times.subarray(...part), values.subarray(...part)];
      const [x = 0, y = 0] = [xs[0], ys[0]];
      chart.line(xs, ys, tone, { width, alpha: 0.2 });
      chart.line(xs, ys, tone, {
        width,
        until: now,
        label: part === latest ? nameOf(side, strings) : undefined,
      });
      if (xs.length === 1)
        painter.box(chart.x(x) - 1.5, chart.y(y) - 1.5, 3, 3, tone, x <= now ? 1 : 0.2, 1.5);
    }
  });
  chart.finish();
}

export function renderPicture(
  stage: Moment<Compared>,
  texts: Pair,
  followedIn: Side,
  follow: (side: Side, request: number) => void,
) {
  const { picture, strings } = stage;
  const renderFlow = ({ lane, workers, places, end }: SandboxLane, index: number) => {
    const side = index as Side;
    const title = titleOf(side, texts[side], strings);
    const now = Math.min(stage.now, end);
    const followed = picture.shares_arrivals || side === followedIn ? stage.followed : undefined;
    const counts = (["served", "wasted", "rejected", "queued"] as const).map(
      (name) => [name, valueBy(lane.times, lane[name], now)] as const,
    );
    const flow = { lane, title, workers, capacity: places, room: picture.room };
    return html`<canvas
      class="flow"
      role="img"
      aria-label=${strings.text("sandbox-picture", { run: title, time: { ms: now * 1000 }, ...Object.fromEntries(counts) })}
      @pick=${({ detail }: CustomEvent<number>) => follow(side, detail)}
      ${paint((painter) => drawFlow(painter, { ...stage, now, end, followed }, flow))}
    ></canvas>`;
  };
  const renderChart = (name: keyof typeof CHARTS) =>
    html`<canvas
      role="img"
      aria-label=${strings.text("chart-described", { chart: strings.text(`chart-${name}`) })}
      ${paint((painter) => drawChart(painter, stage, name))}
    ></canvas>`;
  return html`${picture.lanes.map(renderFlow)}
    <div class="key">
      ${legend(Object.fromEntries(FATES.map((fate) => [fate, strings.text(`fate-${fate}`)])))}
      <p>${picture.notes.map((note) => strings.say(note)).join(" ")}</p>
    </div>
    <div class="charts">${(["goodput", "load", "p99"] as const).map(renderChart)}</div>`;
}
