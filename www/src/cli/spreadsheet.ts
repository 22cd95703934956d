import { csvFormatRow } from "d3-dsv";
import { inert } from "./terminal.ts";

/** Where a cell may begin: a spreadsheet that is set to a decimal comma splits at semicolons. */
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** One line of CSV, in which no text is taken for a formula. */
export function csvRow(cells: (string | number)[]): string {
  return csvFormatRow(
    cells.map((cell) =>
      typeof cell === "number" ? String(cell) : inert(cell).replace(FORMULA_START, "$1'"),
    ),
  );
}

/** Without the byte-order mark, Excel misreads accented names. */
export const csvHeader = (names: string[]) => `\uFEFF${csvRow(names)}`;
