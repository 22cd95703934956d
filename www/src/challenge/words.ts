import { Strings } from "../base/strings.ts";
import type { CodeLanguage } from "../runner/languages/catalogue.ts";
import { briefs } from "./brief.ts";

const files = {
  ...briefs,
  ...import.meta.glob<string>(
    [
      "../../challenges/*/*.ftl",
      "../../challenges/*/{python,rust}/*.ftl",
      "../../strings/*/python/grader.ftl",
    ],
    { query: "?raw", import: "default" },
  ),
};

/**
 * The named parts of the catalogue, and then a challenge's own. Those use TypeScript's names, and each other
 * programming language rewords the ones that differ.
 */
export async function loadWords(
  language: string,
  parts: string[],
  challenge: string,
  code: CodeLanguage,
): Promise<Strings> {
  const paths = [
    `challenges/${challenge}/brief/${language}`,
    `challenges/${challenge}/${language}`,
    `strings/${language}/${code}/grader`,
    `challenges/${challenge}/${code}/${language}`,
  ];
  const [strings, ...sources] = await Promise.all([
    Strings.load(language, ...parts),
    ...paths.flatMap((path) => files[`../../${path}.ftl`]?.() ?? []),
  ]);
  for (const source of sources) strings.add(source);
  return strings;
}
