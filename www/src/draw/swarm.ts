import type { Dots } from "#lesson";
import { FATES, type Fate, type Painter, type Point } from "./painter.ts";
import { once } from "./so-far.ts";

const PURPOSES = ["first", "retry", "hedge", "health-check"] as const;

/** One traced attempt. Times are in seconds, and infinite if they never come; a missing index is -1. */
export type Dot = Record<Exclude<keyof Dots, "every" | "fate" | "purpose">, number> & {
  fate: Fate;
  purpose: (typeof PURPOSES)[number];
};

/** The columns as rows, in order of sending. */
export const dotsOf = once((dots: Dots): Dot[] =>
  Array.from(dots.sent, (sent, index) => {
    const at = (column: Float64Array) => column[index] ?? -1;
    return {
      sent,
      request: at(dots.request),
      flow: at(dots.flow),
      parent: at(dots.parent),
      branch: at(dots.branch),
      layer: at(dots.layer),
      replica: at(dots.replica),
      routed: at(dots.routed),
      entered: at(dots.entered),
      started: at(dots.started),
      worked: at(dots.worked),
      ended: at(dots.ended),
      abandoned: at(dots.abandoned),
      fate: FATES[at(dots.fate)] ?? "waiting",
      purpose: PURPOSES[at(dots.purpose)] ?? "first",
    };
  }),
);

/** What a dot looks like at an instant. Once its caller has left, it waits as timed out and is served as waste. */
export function lookOf(dot: Dot, now: number): Fate {
  if (now >= dot.ended) return dot.fate;
  if (now >= dot.abandoned) return now >= dot.started ? "wasted" : "timed-out";
  if (dot.purpose === "retry" || dot.purpose === "hedge") return "retried";
  return now >= dot.started ? "served" : "waiting";
}

const FADES = 4;

/** Gathers dots to draw them in a few strokes. A click on one opens its request's story. */
export class Swarm {
  private readonly batches = FATES.map(() => Array.from({ length: FADES }, (): Point[] => []));
  private readonly rings: Point[] = [];

  constructor(
    private readonly painter: Painter,
    private readonly followed?: number,
  ) {}

  add(fate: Fate, centre: Point, request = -1, alpha = 1): void {
    this.batches[FATES.indexOf(fate)]?.[Math.ceil(alpha * FADES) - 1]?.push(centre);
    if (request < 0) return;
    this.painter.targets.push({ centre, request });
    if (request === this.followed) this.rings.push(centre);
  }

  draw(radius: number): void {
    FATES.forEach((fate, index) => {
      this.batches[index]?.forEach((centres, fade) => {
        if (centres.length > 0) this.painter.dots(fate, centres, radius, (fade + 1) / FADES);
      });
    });
    for (const [x, y] of this.rings) {
      this.painter.stroke("ink", { width: 2 }, (path) => {
        path.arc(x, y, radius + 4, 0, 2 * Math.PI);
      });
    }
  }
}
