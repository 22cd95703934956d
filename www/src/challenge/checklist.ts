import { html } from "lit";
import type { RequirementResult } from "#tools";
import type { Strings } from "../base/strings.ts";

const MARKS = {
  untested: "",
  passed: "M6 10.5l2.7 2.7L14 7.5",
  failed: "M7 7l6 6M13 7l-6 6",
};

/** The requirements, each with its result if it has one, and then whatever `explain` adds. */
export function renderChecklist(
  ids: string[],
  strings: Strings,
  results: RequirementResult[] = [],
  explain?: (result: RequirementResult) => unknown,
): unknown {
  const item = (id: string) => {
    const result = results.find((each) => each.id === id);
    const outcome = !result || result.untested ? "untested" : result.passed ? "passed" : "failed";
    return html`<li class=${outcome} data-requirement=${id}>
      <svg viewBox="0 0 20 20" role="img" aria-label=${strings.text(`challenge-${outcome}`)}>
        <circle cx="10" cy="10" r="9" />
        <path d=${MARKS[outcome]} />
      </svg>
      <div>
        <strong>${strings.text(`requirement-${id}`)}</strong>
        <p class="rule">${strings.text(`requirement-${id}-detail`)}</p>
        ${result?.untested && html`<p>${strings.say(result.untested)}</p>`}
      </div>
      ${result && explain?.(result)}
    </li>`;
  };
  return html`<ul class="checklist" aria-label=${strings.text("challenge-requirements")}>
    ${ids.map(item)}
  </ul>`;
}
