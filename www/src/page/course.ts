import type { ItemId, Progress } from "../base/progress.ts";
import { Strings, languageOf } from "../base/strings.ts";
import { showPath, stopsOf } from "./path.ts";
import { EVERYTHING, addressOf, readPlace, savePlace, type Place } from "./place.ts";
import { handed, keepView } from "./visit.ts";

const pageOf = (row: HTMLElement) => row.dataset["lesson"] ?? "";
const isOn = (row: HTMLElement, path: string) => path === EVERYTHING || !!stopsOf(row, path);

/** On the course page: the chosen path, what is solved in each lesson, and where "continue" leads. */
export async function showStanding(progress: Progress): Promise<void> {
  const strings = await Strings.load(languageOf(document.body), "site");
  const rows = [...document.querySelectorAll<HTMLElement>("li[data-lesson]")];
  const choices = [...document.querySelectorAll<HTMLInputElement>(".path-cards input")];
  const choose = (path?: string) => {
    if (path) savePlace(progress, { path });
  };
  const update = () => {
    const place = readPlace(progress);
    place.path = showPath(choices.find((choice) => choice.value === place.path)?.value);
    keepView("path", place.path);
    for (const choice of choices) choice.checked = choice.value === place.path;
    for (const row of rows) {
      showRow(row, place);
      showSolved(row, place.path, progress, strings);
    }
    showContinue(rows, place, strings);
  };

  // A card may have been chosen before the engine came.
  choose(choices.find((choice) => choice.checked && !choice.defaultChecked)?.value ?? handed("path")[0]);
  for (const choice of choices) {
    choice.addEventListener("change", () => {
      choose(choice.value);
    });
  }
  progress.onChange(update);
  // Back can bring this page out of the browser's cache, as it was before the lesson.
  addEventListener("pageshow", update);
  update();
}

function showRow(row: HTMLElement, { page, path }: Place): void {
  const isHere = page === pageOf(row);
  row.ariaCurrent = isHere ? "step" : null;
  row.querySelector(".current")?.toggleAttribute("hidden", !isHere);
  row.classList.toggle("skipped", !isOn(row, path));
  row.querySelector("h3 a")?.setAttribute("href", addressOf({ page: pageOf(row), path, anchor: "" }));
}

function showSolved(row: HTMLElement, path: string, progress: Progress, strings: Strings): void {
  const all = [...row.querySelectorAll<HTMLElement>("[data-item]")];
  const itemOf = (dot: HTMLElement) => dot.dataset["item"] as ItemId;
  const stops = stopsOf(row, path);
  const dots = all.filter((dot) => path === EVERYTHING || stops?.includes(itemOf(dot).replace("/", "-")));
  for (const dot of all) {
    dot.hidden = !dots.includes(dot);
    dot.classList.toggle("done", progress.item(itemOf(dot))?.latest.right ?? false);
  }
  const { solved: done, exercises: total } = progress.standing(dots.map(itemOf));
  const text = strings.text("lesson-progress", { done, total });
  row.querySelector(".solved")?.replaceChildren(total ? text : "");
}

/** Leads to the stored place if it is on the path, and otherwise to the path's nearest lesson from there on. */
function showContinue(rows: HTMLElement[], { page, path, anchor }: Place, strings: Strings): void {
  const here = rows.findIndex((row) => pageOf(row) === page);
  const row = [...rows.slice(Math.max(here, 0)), ...rows].find((row) => isOn(row, path));
  const button = document.querySelector<HTMLAnchorElement>(".continue");
  if (!row || !button) return;
  const resumes = row === rows[here] && (stopsOf(row, path)?.includes(anchor) ?? true);
  button.href = addressOf({ page: pageOf(row), path, anchor: resumes ? anchor : "" });
  button.textContent = strings.text(here < 0 ? "start-course" : "continue-course", {
    lesson: row.querySelector("h3")?.textContent ?? "",
  });
}
