import { html } from "lit";
import type { QueuePicture } from "#lesson";
import { Chart } from "../draw/chart.ts";
import { drawFlow } from "../draw/flow.ts";
import { paint } from "../draw/paint.ts";
import type { Painter } from "../draw/painter.ts";
import type { Stage, View } from "../view.ts";

const NAMES = ["buffer", "shed", "block"] as const;
const TONES = ["wasted", "served", "retried"] as const;

function drawGoodput(painter: Painter, { picture, now, end, strings }: Stage<QueuePicture>) {
  const chart = new Chart(
    painter,
    { max: end, label: (value) => strings.text("unit-s", { value }) },
    { max: 60, label: (value) => strings.number(value), title: strings.text("chart-goodput") },
  );
  chart.band(4, 12, strings.text("control-peak"));
  picture.lanes.forEach((lane, index) => {
    chart.line(lane.times, lane.goodput, TONES[index] ?? "ink", {
      until: now,
      label: strings.text(NAMES[index] ?? ""),
    });
  });
  chart.finish();
}

export default {
  styles: ".flow { height: 96px } .chart { height: 150px }",
  picture(stage) {
    const { workers, room, places, lanes } = stage.picture;
    const flows = lanes.map((lane, index) => {
      const flow = {
        lane,
        workers,
        room,
        capacity: index ? places : undefined,
        title: stage.strings.text(NAMES[index] ?? ""),
      };
      return html`<canvas
        class="flow"
        aria-hidden="true"
        ${paint((painter) => drawFlow(painter, stage, flow))}
      ></canvas>`;
    });
    return html`${flows}<canvas
        class="chart"
        role="img"
        aria-label=${stage.strings.text("picture")}
        ${paint((painter) => drawGoodput(painter, stage))}
      ></canvas>`;
  },
} satisfies View<QueuePicture>;
