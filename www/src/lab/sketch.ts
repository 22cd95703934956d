// A guess at a curve: drawn straight on to a view's chart, or picked among named shapes.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { judgeCurve, type Curve } from "#lesson";
import type { Chart } from "../draw/chart.ts";
import { paint } from "../draw/paint.ts";
import type { Painter, Point, Tone } from "../draw/painter.ts";
import { linear } from "../draw/scale.ts";
import { countBy, once } from "../draw/so-far.ts";
import type { Guess, OwnGuess } from "./guess.ts";
import type { Stage } from "./view.ts";

export { default as sketchStyles } from "./sketch.css?inline";

type CurveStage = Stage<{ curve: Curve }>;

interface Sketch {
  /** The index of a named shape, or else the heights drawn so far, as shares of the chart's. */
  shape?: number;
  drawn: number[];
  /** Where the pointer last was, as an index and a share. */
  pen?: Point;
  chart?: Chart;
}

const sketchOf = once<Guess, Sketch>(() => ({ drawn: [] }));

const shapeOf = ({ shapes, xs }: Curve, index: number) =>
  shapes.subarray(index * xs.length, (index + 1) * xs.length);

/** A sketch that stops short carries on level. */
function heightsOf({ guess, picture: { curve } }: CurveStage): Float64Array | undefined {
  const { shape, drawn } = sketchOf(guess);
  if (shape !== undefined) return shapeOf(curve, shape);
  if (drawn.length === 0) return undefined;
  return curve.xs.map((_, index) => (drawn[index] ?? drawn.at(-1) ?? 0) * curve.max);
}

/** A view's `guess`. */
export function guessCurve(stage: CurveStage): OwnGuess {
  const { guess, strings } = stage;
  const { curve } = stage.picture;
  const sketch = sketchOf(guess);
  const option = (name: string, index: number) => {
    const pick = () => {
      Object.assign(sketch, { shape: index, drawn: [] });
      guess.changed?.();
    };
    const points = [...shapeOf(curve, index)].map((height, at) => [
      (at * 30) / curve.xs.length,
      17 - (height * 16) / curve.max,
    ]);
    return html`<label>
      <input type="radio" name="shape" .checked=${live(index === sketch.shape)} @change=${pick} />
      <svg viewBox="-1 0 32 18" aria-hidden="true"><polyline points=${points.join(" ")} /></svg>
      ${strings.text(name)}
    </label>`;
  };
  const heights = heightsOf(stage);
  return {
    input: guess.isOpen
      ? html`<div class="segments shapes" role="radiogroup" aria-label=${strings.text("curve-shapes")}>
          ${curve.names.map(option)}
        </div>`
      : nothing,
    judge: heights && (() => judgeCurve(heights, curve.truth, curve.shapes, curve.max)),
  };
}

function trace(stage: CurveStage, event: PointerEvent): void {
  const { guess, picture } = stage;
  const sketch = sketchOf(guess);
  const canvas = event.currentTarget as HTMLCanvasElement;
  if (!guess.isOpen || !sketch.chart) return;
  if (event.type === "pointerdown") {
    canvas.setPointerCapture(event.pointerId);
    sketch.pen = sketch.shape = undefined;
  } else if (!canvas.hasPointerCapture(event.pointerId)) return;
  const { left, right, top, bottom } = sketch.chart.plot;
  const share = (from: number, to: number, at: number) => Math.max(0, Math.min(1, (at - from) / (to - from)));
  const index = Math.round(share(left, right, event.offsetX) * (picture.curve.xs.length - 1));
  const height = share(bottom, top, event.offsetY);
  // A new stroke joins on to the end of what is there, or to the origin.
  const end = Math.max(0, sketch.drawn.length - 1);
  const [from, fromHeight] = sketch.pen ?? [Math.min(index, end), sketch.drawn.at(-1) ?? 0];
  const joined = linear([index, from], [height, fromHeight]);
  for (let at = Math.min(from, index); at <= Math.max(from, index); at++) sketch.drawn[at] = joined(at);
  sketch.pen = [index, height];
  guess.changed?.();
}

/** The canvas to sketch on. `axes` draws a chart from 0 to the curve's last x and its `max`, and `truth` goes over the guess. */
export function sketchpad(
  stage: CurveStage,
  label: string,
  axes: (painter: Painter) => Chart,
  truth: (chart: Chart) => void,
) {
  const { guess, strings, picture } = stage;
  const draw = (painter: Painter) => {
    const chart = (sketchOf(guess).chart = axes(painter));
    const { left, right, top, bottom } = chart.plot;
    const heights = guess.isOutdated ? undefined : heightsOf(stage);
    if (guess.isOpen) painter.panel(chart.plot, 0, "accent", 0.07);
    if (heights) {
      const style = { width: 2, dash: [1, 5], label: strings.text("curve-yours") };
      chart.line(picture.curve.xs, heights, "ink", style);
    } else if (guess.isOpen) {
      const style = { tone: "accent", align: "center", size: 13, bold: true } as const;
      painter.text(strings.text("curve-hint"), (left + right) / 2, top + (bottom - top) * 0.73, style);
    }
    if (stage.now > 0) truth(chart);
    chart.finish();
  };
  const follow = (event: PointerEvent) => {
    trace(stage, event);
  };
  return html`<canvas
    class="sketchpad ${guess.isOpen ? "open" : ""}"
    role="img"
    aria-label=${label}
    @pointerdown=${follow}
    @pointermove=${follow}
    ${paint(draw)}
  ></canvas>`;
}

/** Draws a line as far as `x`, which may fall between two points. */
export function growLine(
  chart: Chart,
  [xs, ys]: [Float64Array, Float64Array],
  x: number,
  tone: Tone,
  style: Parameters<Chart["line"]>[3],
): void {
  const count = countBy(xs, x);
  const [x0 = 0, x1 = x0] = xs.subarray(count - 1);
  const [y0 = 0, y1 = y0] = ys.subarray(count - 1);
  const head = linear([x0, x1], [y0, y1])(x);
  chart.line([...xs.subarray(0, count), x], [...ys.subarray(0, count), head], tone, style);
}
