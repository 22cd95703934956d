import { InvalidArgumentError } from "commander";
import type { Strings } from "../strings.ts";

/** A parser for an option that takes a whole number from 0 to `most`. */
export function wholeNumber(most: number, strings: Strings): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(strings.text("cli-whole-number", { most: String(most) }));
  };
}
