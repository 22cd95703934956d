// Numbers as people type them. The engine reads them, in the notation of the page's language.

import { readNumber, type Dimension, type Measure, type Message } from "#lesson";
import { orMessage, type Strings } from "./strings.ts";

export const hasDecimalComma = (strings: Strings) => strings.number(0.5).includes(",");

/** The last two arguments of the engine's readers. The words are in the `question` part of the catalogue. */
export const notationOf = (strings: Strings) =>
  [hasDecimalComma(strings), (list: string) => strings.text(`answer-words-${list}`)] as const;

export const measureOf = (dimension: Dimension, words = ""): Measure => ({ dimension, words, each: "" });

/** The value in the measure's unit, or why the text cannot be read. */
export function readTyped(text: string, measure: Measure, strings: Strings): number | Message {
  return orMessage(() => readNumber(text, measure, ...notationOf(strings)));
}
