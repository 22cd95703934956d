import type { Box, Point } from "./painter.ts";

export function between([x0, y0]: Point, [x1, y1]: Point, share: number): Point {
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
}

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
