// What is stored of an argument: ids, numbers and the learner's words, and so nothing of a language.

import { asNumber, asObject, asText, asTexts } from "./card.ts";

export const STEPS = ["options", "better", "factors", "costs"] as const;
export const PARTS = ["options", "decides", "cost", "threshold"] as const;

export type Step = (typeof STEPS)[number];
export type Part = (typeof PARTS)[number];

export interface Work {
  picked: Record<Step, string[]>;
  /** The picks as they were when last checked. */
  checked: Record<Step, string[]>;
  /** The threshold's field. In any other language, its `value` is shown in place of its text. */
  typed: { text: string; language: string; value: number | undefined };
  /** The threshold as last checked, in the sweep's unit. */
  threshold: number | undefined;
  words: Record<Part, string>;
}

function each<Key extends string, Value>(
  keys: readonly Key[],
  from: unknown,
  read: (value: unknown) => Value,
) {
  return Object.fromEntries(keys.map((key) => [key, read(asObject(from)[key])])) as Record<Key, Value>;
}

export function readWork(stored: Record<string, unknown>): Work {
  const typed = asObject(stored.typed);
  return {
    picked: each(STEPS, stored.picked, asTexts),
    checked: each(STEPS, stored.checked, asTexts),
    typed: { text: asText(typed.text), language: asText(typed.language), value: asNumber(typed.value) },
    threshold: asNumber(stored.threshold),
    words: each(PARTS, stored.words, asText),
  };
}
