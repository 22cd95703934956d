// The goals and the debrief. Both keep their results back until the run is over.

import { html, nothing } from "lit";
import type { IncidentGoal, IncidentNote, IncidentPicture } from "#lesson";
import type { Stage } from "../../view.ts";
import type { IncidentKeeper } from "./keeper.ts";

/** Each run on a line from zero, with the stretch that meets the goal shaded. */
function renderSpread(goal: IncidentGoal, isOver: boolean) {
  const [yours, untouched] = isOver ? [[...goal.yours], [...goal.nothing]] : [[], []];
  const most = goal.ceiling ? Math.max(goal.target * 2, ...yours, ...untouched) : 100;
  const at = (value: number) => `--at: ${String((100 * value) / most)}%`;
  const mark = (kind: string) => (value: number, run: number) =>
    html`<i class=${kind} .style="${at(value)}; --run: ${run}"></i>`;
  return html`<div class="spread" aria-hidden="true">
    <b class=${goal.ceiling ? "under" : "over"} .style=${at(goal.target)}></b>
    ${untouched.map(mark("ring"))} ${yours.map(mark("dot"))}
  </div>`;
}

export function renderGoals({ picture, strings }: Stage<IncidentPicture>, isOver: boolean) {
  const renderGoal = (goal: IncidentGoal) => {
    const { args } = goal.summary;
    const state = isOver ? (goal.met ? "met" : "missed") : "open";
    return html`<li class=${state}>
      <p class="goal-name">
        ${strings.text(`goal-${goal.name}`)}
        ${isOver ? html`<span class="badge">${strings.text(`goal-${state}`)}</span>` : nothing}
      </p>
      <p class="target">${strings.text(`target-${goal.name}`, args)}</p>
      <p class="result">
        <strong>${isOver ? strings.text("goal-yours", args) : "–"}</strong>
        ${isOver ? html`<span>${strings.text(goal.void ? "goal-void" : "goal-passed", args)}</span>` : nothing}
      </p>
      ${renderSpread(goal, isOver)}
      ${isOver ? html`<span class="visually-hidden">${strings.say(goal.summary)}</span>` : nothing}
    </li>`;
  };
  return html`<div class="goals">
    <ul aria-label=${strings.text("goals")}>
      ${picture.goals.map(renderGoal)}
    </ul>
    <p class="key">${strings.text("goal-key", picture.goals[0]?.summary.args)}</p>
  </div>`;
}

export function renderDebrief(
  { picture, strings, set }: Stage<IncidentPicture>,
  isOver: boolean,
  keeper: IncidentKeeper,
) {
  if (!isOver) return nothing;
  const renderNote = ({ control, effect, evidence }: IncidentNote) =>
    html`<li class=${effect}>
      <span class="badge">${strings.text(`effect-${effect}`)}</span>
      <span>
        <strong>${strings.text(`control-${control}`)}.</strong>
        ${evidence.map((message) => strings.say(message)).join(" ")}
      </span>
    </li>`;
  const undo = () => {
    keeper.undoing(() => {
      for (const { control, untouched } of picture.notes) set(control, untouched);
    });
  };
  return html`<div class="debrief ${picture.won ? "won" : ""}">
    <div class="key">
      <span class="eyebrow">${strings.text(picture.won ? "debrief-won" : "debrief")}</span>
      <button @click=${undo}>${strings.text("undo")}</button>
    </div>
    ${
      picture.notes.length > 0
        ? html`<ul>
            ${picture.notes.map(renderNote)}
          </ul>`
        : html`<p>${strings.text("debrief-empty")}</p>`
    }
  </div>`;
}
