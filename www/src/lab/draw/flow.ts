// One server as a picture: requests fly in from the left, wait in its queue, are worked on, and leave.

import type { Lane } from "#lesson";
import type { Stage } from "../view.ts";
import type { Box, Painter, Point } from "./painter.ts";
import { eased, once, valueBy } from "./so-far.ts";
import { Swarm, dotsOf, lookOf, type Dot } from "./swarm.ts";

export interface Flow {
  lane: Lane;
  title: string;
  workers: number;
  /** The queue's places, if it has a bound. */
  capacity?: number;
  /** The most that the picture has to hold. Give lanes that are compared the same. */
  room: number;
}

/** Real seconds that a dot takes to fly in or out, and to move up. */
const FLIGHT = 0.5;
const SHUFFLE = 0.12;
const IN_THE_AIR = 9;
const HEADING = 20;

const between = ([x0, y0]: Point, [x1, y1]: Point, share: number): Point => [
  x0 + (x1 - x0) * share,
  y0 + (y1 - y0) * share,
];

/** The first layer's attempts, each with the worker that takes it. */
const seated = once((lane: Lane) => {
  const dots = dotsOf(lane.dots).filter((dot) => dot.layer === 0 && dot.purpose !== "health-check");
  const seats = new Map<Dot, number>();
  const freeAt: number[] = [];
  for (const dot of dots.filter(({ started }) => started < Infinity).sort((a, b) => a.started - b.started)) {
    const free = freeAt.findIndex((at) => at <= dot.started);
    seats.set(dot, free < 0 ? freeAt.length : free);
    freeAt[seats.get(dot) ?? 0] = dot.ended;
  }
  return dots.map((dot) => ({ dot, seat: seats.get(dot) ?? 0 }));
});

/** The largest square cells, up to `largest`, of which `count` fit in a box. They fill it from the right. */
export function grid(box: Box, count: number, largest: number) {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  let rows = 1;
  const cellAt = (rows: number) => Math.min(largest, height / rows, width / Math.ceil(count / rows));
  for (let next = 2; next <= 24; next++) if (cellAt(next) > cellAt(rows)) rows = next;
  const cell = cellAt(rows);
  const top = (box.top + box.bottom - rows * cell) / 2;
  // Columns go down and up in turn, so that a dot which moves up never jumps.
  const whole = (place: number): Point => {
    const [column, row] = [Math.floor(place / rows), place % rows];
    return [box.right - (column + 0.5) * cell, top + ((column % 2 ? rows - 1 - row : row) + 0.5) * cell];
  };
  return {
    cell,
    at: (place: number) => between(whole(Math.floor(place)), whole(Math.floor(place) + 1), place % 1),
    around: (places: number): Box => ({
      left: box.right - Math.ceil(places / rows) * cell,
      right: box.right,
      top,
      bottom: top + rows * cell,
    }),
  };
}

export function drawFlow(
  painter: Painter,
  stage: Stage<unknown>,
  flow: Flow,
  box: Box = painter.bounds,
): void {
  const { now, pace, strings } = stage;
  const { lane } = flow;
  const width = box.right - box.left;
  const [top, bottom] = [box.top + HEADING + 4, box.bottom - 4];
  const middle = (top + bottom) / 2;
  const tallies = box.right - (width < 420 ? 52 : 112);
  const desk = { left: tallies - Math.min(96, width * 0.16) - 14, right: tallies - 14, top, bottom };
  const desks = grid(desk, Math.min(flow.workers, 64), 22);
  const hall = {
    left: box.left + width * 0.1,
    right: desks.around(Math.min(flow.workers, 64)).left - 12,
    top,
    bottom,
  };
  const places = grid(hall, Math.max(1, flow.room), 14);
  const by = (series: Float64Array) => valueBy(lane.times, series, now);

  painter.text(flow.title, box.left, box.top + 9, { tone: "ink", size: 13, bold: true });
  const waiting = { count: by(lane.queued), age: { ms: by(lane.age) * 1000 } };
  const status = strings.text(waiting.count > 0 ? "flow-waiting" : "flow-empty", waiting);
  painter.text(status, width < 420 ? box.right : desk.right, box.top + 9, { align: "right" });
  painter.panel(places.around(Math.min(flow.capacity ?? Infinity, Math.max(1, flow.room))), 3, "well");
  for (let seat = 0; seat < Math.min(flow.workers, 64); seat++) {
    const [x, y] = desks.at(seat);
    painter.stroke("line-strong", {}, (path) => {
      path.roundRect(
        x - desks.cell * 0.45,
        y - desks.cell * 0.45,
        desks.cell * 0.9,
        desks.cell * 0.9,
        desks.cell / 5,
      );
    });
  }
  const exits = { served: top + 8, wasted: middle, rejected: bottom - 8 };
  for (const fate of ["served", "wasted", "rejected"] as const) {
    const count = strings.number(by(lane[fate]));
    painter.dots(fate, [[tallies + 6, exits[fate]]], 4.5);
    const text = width < 420 ? count : `${count} ${strings.text(`fate-${fate}`)}`;
    painter.text(text, tallies + 16, exits[fate], { tone: "ink", bold: fate === "served" });
  }

  const swarm = new Swarm(painter, stage.followed);
  // Under heavy traffic dots fly faster, or those in the air would hide the queue.
  const flight = Math.min(FLIGHT * pace, (IN_THE_AIR * stage.end) / seated(lane).length);
  const shuffle = Math.min(SHUFFLE * pace, flight / 3);
  // A run at rest shows where things stand, not where they are going.
  const isMoving = now > 0 && now < stage.end;
  let ahead = 0;
  for (const { dot, seat } of seated(lane)) {
    if (dot.sent > now + (isMoving ? flight : 0)) break;
    if (now >= dot.ended + (isMoving ? flight : 0)) continue;
    const place = places.at(Math.min(ahead, flow.room));
    const leaves = Math.min(dot.started, dot.ended);
    if (dot.sent < leaves)
      ahead += now < dot.sent ? 1 : isMoving ? 1 - eased(now, leaves, shuffle) : +(now < leaves);
    const look = lookOf(dot, now);
    const deskAt = desks.at(seat % 64);
    if (now < dot.sent) {
      const source: Point = [box.left + 5, middle + ((((dot.request * 7) % 11) - 5) * (bottom - top)) / 12];
      const share = 1 - (dot.sent - now) / flight;
      swarm.add(
        look,
        between(source, dot.started === dot.sent ? deskAt : place, share),
        dot.request,
        Math.min(1, share * 3),
      );
    } else if (now < leaves) {
      swarm.add(look, place, dot.request);
    } else if (now < dot.ended) {
      swarm.add(
        look,
        between(place, deskAt, isMoving && dot.started > dot.sent ? eased(now, leaves, shuffle) : 1),
        dot.request,
      );
    } else {
      const share = (now - dot.ended) / flight;
      const exit = dot.fate === "served" || dot.fate === "wasted" ? exits[dot.fate] : exits.rejected;
      const from = dot.started < Infinity ? deskAt : place;
      const to: Point = dot.started < Infinity ? [tallies + 6, exit] : [from[0] - 16, box.bottom - 3];
      swarm.add(look, between(from, to, share), dot.request, 1 - share * share);
    }
  }
  swarm.draw(Math.max(2, Math.min(places.cell, desks.cell) * 0.38));
}
