import { linkTo, type Outline } from "../../base/outline.ts";
import type { ItemId } from "../../base/progress.ts";
import type { Strings } from "../../base/strings.ts";

export interface Exercise {
  id: ItemId;
  label: string;
  link: string;
  /** A design case is done or not, never right or wrong. */
  isSelfMarked: boolean;
}

export interface Lesson {
  number: string;
  title: string;
  exercises: Exercise[];
}

/** The prose of a prompt, with a line for each blank. */
function wordsOf(markup: string): string {
  const prompt = new DOMParser().parseFromString(markup, "text/html");
  for (const blank of prompt.querySelectorAll("[data-blank]")) blank.replaceWith("____");
  return [...prompt.querySelectorAll("p")].map((paragraph) => paragraph.textContent).join(" ");
}

export function readOutline(outline: Outline, strings: Strings): Lesson[] {
  return outline
    .filter(({ exercises }) => exercises.length > 0)
    .map(({ number, title, page, exercises }) => ({
      number: String(number),
      title,
      exercises: exercises.map(({ id, prompt, isSelfMarked }) => {
        const [kind, name = ""] = id.split("/");
        const label =
          kind === "challenge" ? strings.text("results-challenge", { name }) : wordsOf(prompt ?? "") || name;
        return { id, label, isSelfMarked, link: linkTo(page, id) };
      }),
    }));
}
