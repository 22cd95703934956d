import type { ItemId, Progress } from "../base/progress.ts";
import { Strings, languageOf } from "../base/strings.ts";

/** The page lists every exercise, hidden. This shows those that were missed, each as a fresh question. */
export async function showReview(page: HTMLElement, progress: Progress): Promise<void> {
  const strings = await Strings.load(languageOf(page), "site");
  const rows = [...page.querySelectorAll<HTMLElement>("[data-item]")];
  // A flag made here must open its question for an author too.
  const flagged = `question/${new URLSearchParams(location.hash.slice(1)).get("question") ?? ""}`;
  const idOf = (row: HTMLElement) => row.dataset["item"] as ItemId;
  const show = (selector: string, isShown: boolean) =>
    page.querySelector(selector)?.toggleAttribute("hidden", !isShown);

  const update = () => {
    const { missed, tried } = progress.standing(rows.map(idOf));
    // A row stays where it is once shown, so that an answer does not move the page.
    for (const row of rows.filter((row) => row.hidden)) {
      const id = idOf(row);
      if (!missed.includes(id) && id !== flagged) continue;
      const group = progress.item(id)?.latest.right ? "#mended" : "#open";
      show(group, true);
      page.querySelector(`${group} ol`)?.append(row);
      row.hidden = false;
      const card = row.querySelector("template");
      card?.replaceWith(card.content);
    }
    const { exercises: shown, solved } = progress.standing(rows.filter((row) => !row.hidden).map(idOf));
    show("#untried", tried === 0 && shown === 0);
    show("#flawless", tried > 0 && shown === 0);
    const tally = page.querySelector(".tally");
    const text = shown > 0 ? strings.text("review-tally", { open: shown - solved }) : "";
    // Every key press is a change, and a screen reader would speak each rewriting.
    if (tally && tally.textContent !== text) tally.textContent = text;
  };
  progress.onChange(update);
  update();
}
