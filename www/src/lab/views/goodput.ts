import { html } from "lit";
import type { GoodputPicture } from "#lesson";
import { Chart } from "../../draw/chart.ts";
import { drawFlow } from "../../draw/flow.ts";
import { legend } from "../../draw/legend.ts";
import { paint } from "../../draw/paint.ts";
import type { Painter } from "../../draw/painter.ts";
import { valueBy } from "../../draw/so-far.ts";
import { growLine, guessCurve, sketchStyles, sketchpad } from "../sketch.ts";
import type { View } from "../view.ts";
import styles from "./goodput.css?inline";

/** A queue longer than this is far past saving, and the heading gives its length. */
const ROOM = 120;

export default {
  styles: sketchStyles + styles,
  guess: guessCurve,
  picture(stage) {
    const { picture, strings, now, end } = stage;
    const { curve, workers, lanes } = picture;
    const { xs } = curve;
    const top = xs.at(-1) ?? 0;
    const load = (top * now) / end;
    const label = (value: number) => strings.number(value, 1);

    const axes = (painter: Painter) => {
      const chart = new Chart(
        painter,
        { max: top, label, title: strings.text("axis-load") },
        { max: curve.max, ticks: [0, 5, 10, 15], label, title: strings.text("axis-goodput") },
      );
      chart.rule(picture.capacity, strings.text("capacity"));
      return chart;
    };
    const truth = (chart: Chart) => {
      // Until the lines part, their labels would only pile up.
      const named = (id: string) => (load > 1.4 * picture.capacity ? strings.text(id) : undefined);
      growLine(chart, [xs, picture.throughput], load, "wasted", { dash: [5, 5], label: named("throughput") });
      growLine(chart, [xs, picture.shed], load, "served", { width: 3, label: named("shed") });
      growLine(chart, [xs, curve.truth], load, "timed-out", { width: 3, label: named("plain") });
    };
    const at = (heights: Float64Array) => label(valueBy(xs, heights, load));
    const figures = { load: at(xs), plain: at(curve.truth), shed: at(picture.shed) };

    const flows = lanes.map((lane, sheds) => {
      // Workers that are busy rejecting hold no dot, and would pass for idle.
      const percent = Math.round(100 * valueBy(xs, picture.refusing, load));
      const title = strings.text(sheds ? (percent < 25 ? "shed" : "shed-busy") : "plain", { percent });
      const flow = { lane, workers, title, room: ROOM, capacity: sheds ? picture.places : undefined };
      const draw = (painter: Painter) => {
        drawFlow(painter, stage, flow);
      };
      return html`<canvas class="flow" aria-hidden="true" ${paint(draw)}></canvas>`;
    });
    const fates = ["waiting", "timed-out", "served", "wasted", "rejected", "retried"];
    return html`<div class="test">
        ${sketchpad(stage, strings.text("picture", figures), axes, truth)}${flows}
      </div>
      <div class="key">
        ${legend(Object.fromEntries(fates.map((fate) => [fate, strings.text(`fate-${fate}`)])))}
        ${strings.text("method", { tests: picture.tests })}
      </div>`;
  },
} satisfies View<GoodputPicture>;
