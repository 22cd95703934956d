import type { PageLanguage } from "../base/progress.ts";
import { Strings } from "../base/strings.ts";

const PARTS = ["challenge", "progress"];

export const briefs = import.meta.glob<string>("../../challenges/*/brief/*.ftl", {
  query: "?raw",
  import: "default",
});

/** The words that a challenge shows before its first run. A first visit, which is in TypeScript, fetches no others. */
export async function loadBrief(language: string, challenge: string, code: PageLanguage): Promise<Strings> {
  if (code !== "typescript") return (await import("./words.ts")).loadWords(language, PARTS, challenge, code);
  const [strings, brief] = await Promise.all([
    Strings.load(language, ...PARTS),
    briefs[`../../challenges/${challenge}/brief/${language}.ftl`]?.(),
  ]);
  strings.add(brief ?? "");
  return strings;
}
