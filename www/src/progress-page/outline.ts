import type { ItemId } from "../progress.ts";
import type { Strings } from "../strings.ts";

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
function wordsOf(prompt: HTMLElement): string {
  for (const blank of prompt.querySelectorAll("[data-blank]")) blank.replaceWith("____");
  return [...prompt.querySelectorAll("p")].map((paragraph) => paragraph.textContent).join(" ");
}

/** Reads what the builder wrote into the page. */
export function readOutline(template: HTMLTemplateElement | null, strings: Strings): Lesson[] {
  return [...(template?.content.querySelectorAll<HTMLElement>("[data-page]") ?? [])].map((lesson) => ({
    number: lesson.dataset["number"] ?? "",
    title: lesson.title,
    exercises: [...lesson.querySelectorAll<HTMLElement>("[data-item]")].map((exercise) => {
      const id = exercise.dataset["item"] as ItemId;
      const [kind, name = ""] = id.split("/");
      const label =
        kind === "challenge" ? strings.text("results-challenge", { name }) : wordsOf(exercise) || name;
      const isSelfMarked = exercise.querySelector(".case") !== null;
      return { id, label, isSelfMarked, link: `${lesson.dataset["page"] ?? ""}#${id.replace("/", "-")}` };
    }),
  }));
}

export function dateOf(at: number, strings: Strings): string {
  return new Date(at).toLocaleString(strings.language, { dateStyle: "medium", timeStyle: "short" });
}
