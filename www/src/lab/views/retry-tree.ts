import { html } from "lit";
import type { RetryTreePicture } from "#lesson";
import { legend } from "../../draw/legend.ts";
import { paint } from "../../draw/paint.ts";
import type { Painter, Point } from "../../draw/painter.ts";
import { countBy, eased } from "../../draw/so-far.ts";
import { Swarm, dotsOf, lookOf } from "../../draw/swarm.ts";
import type { Stage, View } from "../view.ts";
import styles from "./retry-tree.css?inline";

type TreeStage = Stage<RetryTreePicture>;

/** Real seconds that a branch takes to grow. */
const GROWTH = 0.3;
const TOP = 40;
const WIDEST_SLOT = 44;

/** A running total that is spread evenly over the run. */
const soFar = (totals: Float64Array, { now, end }: TreeStage) =>
  totals[Math.floor((now / end) * totals.length) - 1] ?? 0;

/** Each call is as wide as those below it, so the tree swells from its middle. */
function drawTree(
  painter: Painter,
  stage: TreeStage,
  [left, right]: Point,
  levelOf: (layer: number) => number,
) {
  const { picture, now, end, pace } = stage;
  const [width, centre] = [right - left, (left + right) / 2];
  const all = dotsOf(picture.tree);
  const last = picture.layers.length - 1;
  // Where the last row would be a smear, each call's attempts stand in a column.
  const isStacked = width / (picture.layers[last]?.arrivals.length ?? 1) < 6;
  const nodes = all.slice(0, now > 0 ? countBy(picture.tree.sent, now) : 0).map((dot) => {
    const grown = eased(now, dot.sent, Math.min(GROWTH * pace, end - dot.sent));
    return { dot, grown, slots: 0, next: 0, children: 0, at: [0, 0] as Point };
  });
  const root = { slots: 0, next: 0, children: 0, at: [centre, 12] as Point };
  for (const node of [...nodes].reverse()) {
    const isLeaf = node.dot.layer === last;
    node.slots = isLeaf && isStacked ? 0 : Math.max(node.grown, node.slots + (isLeaf ? 0 : 0.3 * node.grown));
    (nodes[node.dot.parent] ?? root).slots += node.slots;
    if (!isLeaf) node.next = 0.15 * node.grown;
  }
  const slot = Math.min(WIDEST_SLOT, (width - 12) / Math.max(1, root.slots));
  const leafRadius = Math.max(1.3, Math.min(6, slot * 0.48));
  root.next = centre / slot - root.slots / 2;

  const swarms = picture.layers.map(() => new Swarm(painter));
  const branches: { from: Point; to: Point; isOpen: boolean }[] = [];
  for (const node of nodes) {
    const { dot, grown } = node;
    const parent = nodes[dot.parent] ?? root;
    const [x, y] = parent.at;
    const inColumn = isStacked && dot.layer === last;
    const level = levelOf(dot.layer) + (inColumn ? (parent.children - 1) * Math.max(5, leafRadius * 2.3) : 0);
    const place = inColumn ? x : (parent.next + node.slots / 2) * slot;
    node.at = [x + (place - x) * grown, y + (level - y) * grown];
    node.next += parent.next;
    parent.next += node.slots;
    if (!inColumn || parent.children === 0)
      branches.push({ from: parent.at, to: node.at, isOpen: now < dot.ended });
    parent.children++;
    const look = dot.purpose === "first" && now < dot.ended ? "waiting" : lookOf(dot, now);
    swarms[dot.layer]?.add(look, node.at, dot.request);
  }
  const drawBranches = (wanted: (branch: (typeof branches)[number]) => boolean) => (path: CanvasPath) => {
    for (const { from, to } of branches.filter(wanted)) {
      const middle = (from[1] + to[1]) / 2;
      path.moveTo(...from);
      path.bezierCurveTo(from[0], middle, to[0], middle, to[0], to[1] - 4);
    }
  };
  painter.stroke(
    "line-strong",
    { alpha: 0.7, width: slot < 4 ? 0.5 : 1 },
    drawBranches(() => true),
  );
  painter.stroke(
    "retried",
    { width: 2 },
    drawBranches(({ isOpen }) => isOpen),
  );
  picture.layers.forEach(({ arrivals }, layer) => {
    const room = (width * 0.36) / Math.max(1, countBy(arrivals, now));
    swarms[layer]?.draw(layer === last ? leafRadius : Math.max(leafRadius, Math.min(6, room)));
  });
  if (now === 0) {
    const stations = picture.layers.map((_, layer): Point => [centre, levelOf(layer)]);
    painter.line([root.at, ...stations], "line-strong", { dash: [2, 5] });
    painter.dots("waiting", stations, 6, 0.5);
  }
  const outcome = now < end ? undefined : nodes.at(-1)?.dot.fate;
  painter.dots(outcome ?? "waiting", [root.at], 8);
}

function draw(painter: Painter, stage: TreeStage) {
  const { picture, now, end, strings } = stage;
  const { layers } = picture;
  const isNarrow = painter.width < 520;
  const loads = painter.width - (isNarrow ? 56 : painter.width * 0.18);
  const width = loads - (isNarrow ? 6 : 16);
  const row = (painter.height - TOP) / layers.length;
  const levelOf = (layer: number) => TOP + row * (layer + 0.5) - 2;
  const most = Math.max(...layers.map(({ unchecked, calls }) => Math.max(unchecked, calls.at(-1) ?? 0)));
  const heading = { tone: "ink", bold: true, size: isNarrow ? 11 : 13 } as const;

  layers.forEach((_, layer) => painter.box(0, TOP + row * layer, width, row - 4, "well", 1, 8));
  const nameStyle = { size: isNarrow ? 10.5 : 12 };
  const gutter = painter.measure(strings.text("database"), nameStyle) + (isNarrow ? 14 : 36);
  drawTree(painter, stage, [gutter, width], levelOf);
  painter.text(strings.text("tree-heading"), 0, 12, heading);
  const requests = now > 0 ? soFar(picture.requests, stage) : (picture.requests.at(-1) ?? 0);
  painter.text(strings.text("many-requests", { count: requests }), loads, 12, heading);

  layers.forEach(({ arrivals, calls, load, unchecked }, layer) => {
    const isLast = layer === layers.length - 1;
    const name = strings.text(isLast ? "database" : "layer", { number: layer + 1 });
    const [inset, middle] = [isNarrow ? 5 : 12, levelOf(layer)];
    painter.text(name, inset, middle - (now > 0 ? 9 : 0), nameStyle);
    const room = painter.width - loads;

    painter.box(loads, middle + 13, room, 1, "line");
    if (now === 0) return;
    painter.text(strings.number(countBy(arrivals, now)), inset, middle + 9, {
      ...heading,
      size: isNarrow ? 16 : 20,
    });
    const count = soFar(calls, stage);
    painter.box(loads, middle + 1, (room * unchecked * now) / end / most, 12, "retried", 0.2, 2);
    painter.box(loads, middle + 1, Math.max(1.5, (room * count) / most), 12, "retried", 1, 2);
    if (now >= end)
      painter.text(strings.text("times", { value: load }), loads, middle - 10, { ...heading, size: 14 });
    if (now < end || !isNarrow) {
      painter.text(
        isNarrow ? strings.number(count) : strings.text("layer-calls", { count }),
        painter.width,
        middle - 9,
        {
          align: "right",
          size: 11,
        },
      );
    }
  });
}

export default {
  styles,
  picture(stage) {
    const { picture, strings, now } = stage;
    const { arrivals, calls, unchecked } = picture.layers.reduce((_, below) => below);
    const label = strings.text("picture", {
      calls: now > 0 ? countBy(arrivals, now) : 0,
      requests: soFar(picture.requests, stage),
      load: soFar(calls, stage),
    });
    return html`<canvas
        class="tree"
        role="img"
        aria-label=${label}
        ${paint((painter) => draw(painter, stage))}
      ></canvas>
      <div class="key">
        ${legend({ waiting: strings.text("first-attempt"), retried: strings.text("fate-retried"), rejected: strings.text("failed"), served: strings.text("answered") })}
        <span>${unchecked > (calls.at(-1) ?? 0) ? strings.text("hint-unchecked") : ""}</span>
      </div>`;
  },
} satisfies View<RetryTreePicture>;
