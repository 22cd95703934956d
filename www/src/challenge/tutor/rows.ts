// Where each mark of a sketch goes, so that none covers another.

import type { SketchMark } from "#tools";

/** A row is laid out before its canvas has a size, so for the narrowest axis, in pixels. */
const NARROWEST = 230;
const LETTER_WIDTH = 6;
const DOT_WIDTH = 9;
/** From a dot's centre, or a bar's end, to its note. */
export const NOTE_GAP = 12;
const MOST_LANES = 24;
/** With more lanes than this, plain marks are drawn small. */
const ROOMY_LANES = 6;

export interface Placed {
  mark: SketchMark;
  /** From the top of the row. */
  y: number;
  radius: number;
  note: string;
  side: "after" | "before" | "above";
}

export interface Row {
  marks: Placed[];
  height: number;
}

export function layOut(marks: SketchMark[], end: number, noteOf: (mark: SketchMark) => string): Row {
  const x = (at: number) => Math.min(1, at / end) * NARROWEST;
  const lanes: { right: number; marks: Omit<Placed, "y" | "radius">[] }[] = [];
  for (const mark of [...marks].sort((a, b) => a.at - b.at)) {
    const note = noteOf(mark);
    const room = note ? NOTE_GAP + note.length * LETTER_WIDTH : 0;
    const [from, to] = [x(mark.at), x(Math.max(mark.at, mark.until ?? 0))];
    const side = to + room <= NARROWEST ? "after" : from >= room ? "before" : "above";
    const left = side === "after" ? from : from - room;
    let lane = lanes.find(({ right }) => right <= left);
    if (!lane && lanes.length >= MOST_LANES && !mark.differs)
      lane = lanes.reduce((best, each) => (each.right < best.right ? each : best));
    if (!lane) lanes.push((lane = { right: 0, marks: [] }));
    lane.right = DOT_WIDTH + (side === "after" ? to + room : side === "before" ? to : NARROWEST);
    lane.marks.push({ mark, note, side });
  }

  const row: Row = { marks: [], height: 0 };
  for (const lane of lanes) {
    const standsOut = lane.marks.some(({ mark, note }) => mark.differs || note);
    const [pitch, radius] = standsOut ? [19, 4.5] : lanes.length > ROOMY_LANES ? [6, 2.3] : [12, 4.5];
    if (lane.marks.some(({ side }) => side === "above")) row.height += 13;
    row.marks.push(...lane.marks.map((placed) => ({ ...placed, radius, y: row.height + pitch / 2 })));
    row.height += pitch;
  }
  row.height = Math.max(row.height, 19);
  return row;
}
