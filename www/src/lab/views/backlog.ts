import { html } from "lit";
import type { BacklogPicture } from "#lesson";
import { Chart, type Axis } from "../../draw/chart.ts";
import { legend } from "../../draw/legend.ts";
import { paint } from "../../draw/paint.ts";
import type { Painter } from "../../draw/painter.ts";
import { once, valueBy } from "../../draw/so-far.ts";
import { growLine, guessCurve, sketchStyles, sketchpad } from "../sketch.ts";
import type { View } from "../view.ts";
import styles from "./backlog.css?inline";
import { drawPile } from "./backlog/pile.ts";

const HOUR = 3600;

/** The age chart's top, in whole hours that halve. */
const ageHours = once(({ age }: BacklogPicture) => 2 * Math.ceil(Math.max(HOUR, ...age) / HOUR / 2));

export default {
  styles: sketchStyles + styles,
  guess: guessCurve,
  picture(stage) {
    const { picture, strings, now, end } = stage;
    const { curve, age, trouble } = picture;
    const { xs } = curve;
    const hours = (seconds: number) => strings.text("unit-h", { value: seconds / HOUR });
    const time: Axis = { max: end, label: hours, ticks: [0, 1, 2, 3, 4].map((part) => (part * end) / 4) };
    const chartOf = (painter: Painter, y: Axis) => {
      const chart = new Chart(painter, time, y);
      if (trouble[0] < trouble[1]) chart.band(...trouble, strings.text("outage"));
      return chart;
    };

    const depthAxes = (painter: Painter) =>
      chartOf(painter, {
        max: curve.max,
        label: (value) => strings.text("millions", { value: value / 1e6 }),
        title: strings.text("axis-depth"),
      });
    const drawDepth = (chart: Chart) => {
      growLine(chart, [xs, curve.truth], now, "accent", { wash: true });
    };
    const drawAge = (painter: Painter) => {
      const max = ageHours(picture) * HOUR;
      const ticks = painter.height < 100 ? [0, max] : [0, max / 2, max];
      const chart = chartOf(painter, { max, ticks, label: hours, title: strings.text("axis-age") });
      growLine(chart, [xs, age], now, "timed-out", { wash: true });
    };
    const label = strings.text("picture", {
      now: { ms: valueBy(xs, xs, now) * 1000 },
      depth: valueBy(xs, curve.truth, now),
      age: { ms: valueBy(xs, age, now) * 1000 },
    });
    const isRefusing = picture.dots.fate.includes(1);
    return html`<div class="hours">
        ${sketchpad(stage, label, depthAxes, drawDepth)}
        <canvas aria-hidden="true" ${paint(drawAge)}></canvas>
        <canvas class="pile" aria-hidden="true" ${paint((painter) => drawPile(painter, stage))}></canvas>
      </div>
      <div class="key">
        ${legend({
          waiting: strings.text("fate-waiting"),
          "timed-out": strings.text("pile-overdue", { late: { ms: picture.late * 1000 } }),
          served: strings.text("pile-served"),
          wasted: strings.text("pile-late"),
          ...(isRefusing && { rejected: strings.text("fate-rejected") }),
        })}
        ${strings.text("batches", { batch: picture.batch })}
      </div>`;
  },
} satisfies View<BacklogPicture>;
