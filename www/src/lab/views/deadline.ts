import { html } from "lit";
import type { DeadlinePicture } from "#lesson";
import { Chart } from "../../draw/chart.ts";
import styles from "../../draw/lanes.css?inline";
import { chartLanes, laneCanvas } from "../../draw/lanes.ts";
import { legend } from "../../draw/legend.ts";
import { paint } from "../../draw/paint.ts";
import type { Painter } from "../../draw/painter.ts";
import { valueBy } from "../../draw/so-far.ts";
import type { Stage, View } from "../view.ts";
import { drawChain } from "./deadline/chain.ts";

function drawMargins(painter: Painter, { picture, strings }: Stage<DeadlinePicture>) {
  const { margin, margins, completed, offered } = picture;
  const chart = new Chart(
    painter,
    { max: margins.at(-1) ?? 0, label: (value) => strings.text("unit-s", { value }) },
    { max: offered, label: (value) => strings.number(value), title: strings.text("chart-margin") },
  );
  chart.line(margins, completed, "accent");
  chart.cursor(margin);
  painter.dots("served", [[chart.x(margin), chart.y(valueBy(margins, completed, margin))]], 4);
}

export default {
  styles: `${styles} .lane { height: clamp(7rem, 18cqi, 9.5rem) }`,
  picture(stage) {
    const { picture, strings } = stage;
    const chains = picture.lanes.map((lane, index) => {
      const name = index ? "heeded" : "blind";
      return laneCanvas(stage, lane, strings.text(name), (painter) => drawChain(painter, stage, lane, name));
    });
    const drawTotals = (painter: Painter) => {
      chartLanes(painter, stage, "served", picture.offered, ["blind-short", "heeded-short"]).finish();
    };
    return html`${chains}
      <div class="key">
        ${legend({
          served: strings.text("working"),
          waiting: strings.text("fate-waiting"),
          "timed-out": strings.text("fate-timed-out"),
          wasted: strings.text("fate-wasted"),
          rejected: strings.text("dropped"),
        })}
        ${strings.text("hint")}
      </div>
      <div class="charts" aria-hidden="true">
        <canvas ${paint(drawTotals)}></canvas>
        <canvas ${paint((painter) => drawMargins(painter, stage))}></canvas>
      </div>`;
  },
} satisfies View<DeadlinePicture>;
