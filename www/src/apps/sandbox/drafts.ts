// The two texts being edited. They are the only state: the form reads and writes them.

import type { Message } from "#tools";
import { MOST_BYTES } from "../../base/links.ts";
import { isObject, type JsonObject } from "./schema.ts";

export type Pair = readonly [a: string, b: string];
/** A is 0, and B is 1. */
export type Side = 0 | 1;

const MOST_UNDONE = 50;

const files = import.meta.glob<JsonObject>("../../../../examples/*.json", {
  import: "default",
  eager: true,
});

const write = (scenario: JsonObject) => `${JSON.stringify(scenario, null, 2)}\n`;

/** By name. `$schema` is left out, as it points into the repository. */
export const EXAMPLES = new Map(
  Object.entries(files).map(([path, file]) => [
    path.replace(/.*\/|\.json$/g, ""),
    write({ ...file, $schema: undefined }),
  ]),
);

export const DEFAULTS: Pair = [EXAMPLES.get("retry-storm") ?? "", EXAMPLES.get("retry-budget") ?? ""];

export function parse(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export async function readFile(file: File): Promise<string | Message> {
  if (file.size > MOST_BYTES) return { id: "scenario-too-large", args: { megabytes: MOST_BYTES / 1e6 } };
  return file.text().catch(() => ({ id: "sandbox-file-unreadable", args: {} }));
}

export class Drafts {
  texts = DEFAULTS;
  private readonly earlier: Pair[] = [];
  /** A spell of typing is undone as one. */
  private typingIn?: Side;

  constructor(private readonly changed: () => void) {}

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  replace([a, b]: Pair, typingIn?: Side): void {
    // As a text area would hold it.
    const plain = (text: string) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    const isNew = plain(a) !== this.texts[0] || plain(b) !== this.texts[1];
    if (isNew && (typingIn === undefined || typingIn !== this.typingIn)) this.earlier.push(this.texts);
    this.earlier.splice(0, this.earlier.length - MOST_UNDONE);
    this.show([plain(a), plain(b)], typingIn);
  }

  set(side: Side, text: string, isTyped = false): void {
    this.replace(side === 0 ? [text, this.texts[1]] : [this.texts[0], text], isTyped ? side : undefined);
  }

  /** From the form, where a new seed is for both runs. */
  edit(side: Side, scenario: JsonObject): void {
    const otherText = this.texts[side === 0 ? 1 : 0];
    const other = scenario.seed !== parse(this.texts[side])?.seed && parse(otherText);
    const reseeded = other ? write({ ...other, seed: scenario.seed }) : otherText;
    this.replace(side === 0 ? [write(scenario), reseeded] : [reseeded, write(scenario)]);
  }

  undo(): void {
    this.show(this.earlier.pop() ?? this.texts);
  }

  private show(texts: Pair, typingIn?: Side): void {
    this.texts = texts;
    this.typingIn = typingIn;
    this.changed();
  }
}
