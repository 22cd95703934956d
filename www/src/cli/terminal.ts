import { fstatSync, writeFileSync } from "node:fs";
import type { Status } from "#tools";

export const EXIT_CODES: Record<Status, number> = { pass: 0, fail: 1, error: 2 };

/** Work that is over by then shows no progress. */
const QUIET_MS = 500;

/**
 * Writes as escapes the characters that control a terminal, reorder text, or cannot stand in XML. Valid JSON stays the
 * same JSON.
 */
export function inert(text: string): string {
  return text.replace(
    /[\p{Control}\p{Bidi_Control}\u2028\u2029\uFFFE\uFFFF]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function print(lines: string[], stream: NodeJS.WriteStream & { fd: number } = process.stdout): void {
  if (lines.length === 0) return;
  const text = `${lines.map(inert).join("\n")}\n`;
  try {
    // A stream that leads to a file says nothing when only a part of the text fits on the disk.
    if (fstatSync(stream.fd).isFile()) writeFileSync(stream.fd, text);
    else stream.write(text);
  } catch (error) {
    stream.emit("error", error);
  }
}

export const indent = (line: string) => `  ${line}`;

/** The bar keeps a learner's words from passing for a line of a report. */
export const quote = (line: string) => `│ ${line.replaceAll("\t", "    ")}`;

/** One line on standard error that is written over, if that is a terminal. */
export class StatusLine {
  private readonly showsFrom = process.stderr.isTTY ? performance.now() + QUIET_MS : Infinity;
  private shown = "";

  show(line: string): void {
    if (performance.now() >= this.showsFrom && line !== this.shown)
      process.stderr.write(`\r${(this.shown = line)}`);
  }

  clear(): void {
    if (this.shown) process.stderr.write(`\r${" ".repeat(this.shown.length)}\r`);
    this.shown = "";
  }
}
