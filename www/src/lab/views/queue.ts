import { html } from "lit";
import type { QueuePicture } from "#lesson";
import { drawFlow, flowLegend } from "../../draw/flow.ts";
import styles from "../../draw/lanes.css?inline";
import { chartLanes, laneCanvas } from "../../draw/lanes.ts";
import { paint } from "../../draw/paint.ts";
import type { Painter } from "../../draw/painter.ts";
import type { Stage, View } from "../view.ts";

const NAMES = ["buffer", "shed", "block"];
/** Dots keep their size from one setting to the next, unless more than this many wait. */
const LEAST_ROOM = 180;

function drawChart(painter: Painter, stage: Stage<QueuePicture>, series: "served" | "age") {
  const { picture, strings } = stage;
  const ages = picture.lanes.flatMap((lane) => Math.max(...lane.age));
  const max = series === "age" ? Math.max(picture.timeout * 1.5, ...ages) : picture.offered;
  const chart = chartLanes(painter, stage, series, max, NAMES);
  chart.band(picture.from, picture.to, strings.text("spike"));
  if (series === "age") chart.rule(picture.timeout, strings.text("timeout"));
  chart.finish();
}

export default {
  styles: `${styles} .lane { height: clamp(4.6rem, 11cqi, 6rem) }`,
  picture(stage) {
    const { strings } = stage;
    const { workers, room, places, timeout, lanes } = stage.picture;
    const flows = lanes.map((lane, index) => {
      const name = NAMES[index] ?? "";
      const flow = {
        lane,
        workers,
        timeout,
        room: Math.max(room, LEAST_ROOM),
        capacity: index ? places : undefined,
      };
      return laneCanvas(stage, lane, strings.text(name), (painter) => {
        drawFlow(painter, stage, {
          ...flow,
          title: strings.text(painter.width < 560 ? name : `${name}-long`),
        });
      });
    });
    const charts = (["served", "age"] as const).map(
      (series) =>
        html`<canvas aria-hidden="true" ${paint((painter) => drawChart(painter, stage, series))}></canvas>`,
    );
    return html`${flows}
      <div class="key">${flowLegend(strings)}</div>
      <div class="charts">${charts}</div>`;
  },
} satisfies View<QueuePicture>;
