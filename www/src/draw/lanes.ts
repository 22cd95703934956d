// What labs that compare lanes share: a lane's picture with its figures in words, and a chart of running totals.

import { html } from "lit";
import type { Lane } from "#lesson";
import type { Moment } from "./moment.ts";
import { Chart } from "./chart.ts";
import { paint } from "./paint.ts";
import type { Painter, Tone } from "./painter.ts";
import { valueBy } from "./so-far.ts";

const TONES: Tone[] = ["ink", "accent", "ink-soft"];
const FIGURES = ["queued", "blocked", "served", "wasted", "rejected"] as const;

/** Its text equivalent is the lab's `picture` message. */
export function laneCanvas(
  { now, strings }: Moment<unknown>,
  lane: Lane,
  name: string,
  draw: (painter: Painter) => void,
) {
  const figures = Object.fromEntries(FIGURES.map((key) => [key, valueBy(lane.times, lane[key], now)]));
  const label = strings.text("picture", { name, ...figures });
  return html`<canvas class="lane" role="img" aria-label=${label} ${paint(draw)}></canvas>`;
}

/** One series of each lane, as far as the run has come. The title is the lab's `chart-<series>` message. */
export function chartLanes(
  painter: Painter,
  { picture, now, end, strings }: Moment<{ lanes: Lane[] }>,
  series: "served" | "age",
  max: number,
  names: string[],
): Chart {
  const seconds = (value: number) => strings.text("unit-s", { value });
  const label = series === "age" ? seconds : (value: number) => strings.number(value);
  const chart = new Chart(
    painter,
    { max: end, label: seconds },
    { max, label, title: strings.text(`chart-${series}`) },
  );
  picture.lanes.forEach((lane, index) => {
    const style = { until: now, label: strings.text(names[index] ?? ""), dash: index > 1 ? [4, 4] : [] };
    chart.line(lane.times, lane[series], TONES[index] ?? "ink", style);
  });
  return chart;
}
