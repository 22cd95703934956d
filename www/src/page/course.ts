import type { ItemId, Progress } from "../progress.ts";
import { Strings, languageOf } from "../strings.ts";

/** On the course page: what is solved in each lesson, and where "continue" leads. */
export async function showStanding(progress: Progress): Promise<void> {
  const strings = await Strings.load(languageOf(document.body), "site");
  const update = () => {
    for (const row of document.querySelectorAll<HTMLElement>("li[data-lesson]")) {
      showSolved(row, progress, strings);
      showPlace(row, progress.place, strings);
    }
  };
  progress.onChange(update);
  // Back can bring this page out of the browser's cache, as it was before the lesson.
  addEventListener("pageshow", update);
  update();
}

function showSolved(row: HTMLElement, progress: Progress, strings: Strings): void {
  const dots = [...row.querySelectorAll<HTMLElement>("[data-item]")];
  const solved = (dot: HTMLElement) => progress.item(dot.dataset["item"] as ItemId)?.latest.right ?? false;
  for (const dot of dots) dot.classList.toggle("done", solved(dot));
  const text = strings.text("lesson-progress", { done: dots.filter(solved).length, total: dots.length });
  row.querySelector(".solved")?.replaceChildren(text);
}

/** A stored place is followed only if its page is one of the listed lessons. */
function showPlace(row: HTMLElement, place: string | undefined, strings: Strings): void {
  const isHere = place !== undefined && place.split("#")[0] === row.dataset["lesson"];
  row.ariaCurrent = isHere ? "step" : null;
  row.querySelector(".current")?.toggleAttribute("hidden", !isHere);
  const button = document.querySelector<HTMLAnchorElement>(".continue");
  if (!isHere || !button) return;
  button.href = place;
  button.textContent = strings.text("continue-course", {
    lesson: row.querySelector("h3")?.textContent ?? "",
  });
}
