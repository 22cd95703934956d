import { html, nothing } from "lit";
import { HINT_STEPS, Help } from "../../challenge/help.ts";
import type { Item, ItemId, Progress } from "../../base/progress.ts";
import type { Strings } from "../../base/strings.ts";
import { dateOf } from "../../element/history/version.ts";
import type { Exercise, Lesson } from "./outline.ts";

type Attempt = Item["first"];

const idsOf = ({ exercises }: Lesson) => exercises.map(({ id }) => id);
const verdictOf = (attempt?: Attempt) => (attempt ? (attempt.right ? "right" : "wrong") : "untried");

export function renderTally(lessons: Lesson[], progress: Progress, strings: Strings) {
  const { exercises, solved, tried, rightFirstTime } = progress.standing(lessons.flatMap(idsOf));
  const share = (done: number, total: number) => strings.text("tally-share", { done, total });
  const count = progress.flags.length;
  const figure = (value: string, label: string) => html`<li><strong>${value}</strong> ${label}</li>`;
  return html`<ul class="tally">
    ${figure(share(solved, exercises), strings.text("tally-solved"))}
    ${tried ? figure(share(rightFirstTime, tried), strings.text("tally-first")) : nothing}
    ${count ? figure(strings.number(count), strings.text("tally-flags", { count })) : nothing}
  </ul>`;
}

/** For each of a challenge's mistakes, how far the learner went into its hints. */
function renderHints(id: ItemId, progress: Progress, strings: Strings) {
  return [...new Help(progress, id).steps].map(([mistake, steps]) => {
    const count = HINT_STEPS.filter((step) => steps.includes(step)).length;
    return html`<small>${strings.text("results-hints", { mistake, count })}</small>`;
  });
}

function renderRow({ id, label, link, isSelfMarked }: Exercise, progress: Progress, strings: Strings) {
  const item = progress.item(id);
  const verdict = (attempt?: Attempt) => (attempt && isSelfMarked ? "done" : verdictOf(attempt));
  const cell = (attempt?: Attempt, revealed = false) =>
    html`<td title=${attempt ? dateOf(attempt.at, strings) : nothing}>
      <span class="verdict ${verdict(attempt)}">${strings.text(`results-${verdict(attempt)}`)}</span>
      ${revealed ? html`<small>${strings.text("results-revealed")}</small>` : nothing}
    </td>`;
  return html`<tr>
    <th scope="row"><a href=${link}>${label}</a>${renderHints(id, progress, strings)}</th>
    ${cell(item?.first)} ${cell(item?.latest, item?.revealed)}
  </tr>`;
}

export function renderLesson(lesson: Lesson, progress: Progress, strings: Strings) {
  const { number, title, exercises } = lesson;
  const { solved: done, exercises: total } = progress.standing(idsOf(lesson));
  return html`<details>
    <summary>
      <span class="numeral">${number}</span>
      <span class="name">${title}</span>
      <span class="dots" aria-hidden="true">
        ${exercises.map(({ id }) => html`<i class=${verdictOf(progress.item(id)?.latest)}></i>`)}
      </span>
      <span class="count">${strings.text("results-solved", { done, total })}</span>
    </summary>
    <table aria-label=${title}>
      <thead>
        <tr>
          ${["exercise", "first", "latest"].map((id) => html`<th scope="col">${strings.text(`results-${id}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${exercises.map((exercise) => renderRow(exercise, progress, strings))}
      </tbody>
    </table>
  </details>`;
}
