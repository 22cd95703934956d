// A report, put into words.

import { html, nothing } from "lit";
import type { Failure, Report, RequirementResult } from "#tools";
import type { Graded } from "../runner/browser.ts";
import type { Strings } from "../strings.ts";

type Outcome = "untested" | "passed" | "failed";

const MARKS: Record<Outcome, string> = {
  untested: "",
  passed: "M6 10.5l2.7 2.7L14 7.5",
  failed: "M7 7l6 6M13 7l-6 6",
};

/** The verdict as a headline and a sentence. */
export function verdictOf({ status, requirements, error }: Report, strings: Strings): [string, string] {
  const counts = { passed: requirements.filter(({ passed }) => passed).length, total: requirements.length };
  if (!error)
    return [strings.text(`challenge-${status}`, counts), strings.text(`challenge-${status}-detail`)];
  const headline = error.line
    ? strings.text("challenge-error-at", { line: String(error.line) })
    : strings.text("challenge-error");
  return [headline, strings.say(error.message)];
}

export function renderChecklist(ids: string[], report: Report | undefined, strings: Strings): unknown {
  const results = report && !report.error ? report.requirements : [];
  const firstFailed = results.find(({ passed }) => !passed);
  const items = ids.map((id) => {
    const result = results.find((each) => each.id === id);
    return renderRequirement(id, result, result === firstFailed, strings);
  });
  return html`<ul class="checklist" aria-label=${strings.text("challenge-requirements")}>
    ${items}
  </ul>`;
}

function renderRequirement(
  id: string,
  result: RequirementResult | undefined,
  open: boolean,
  strings: Strings,
): unknown {
  const outcome: Outcome = !result ? "untested" : result.passed ? "passed" : "failed";
  return html`<li class=${outcome} data-requirement=${id}>
    <svg viewBox="0 0 20 20" role="img" aria-label=${strings.text(`challenge-${outcome}`)}>
      <circle cx="10" cy="10" r="9" />
      <path d=${MARKS[outcome]} />
    </svg>
    <div>
      <strong>${strings.text(`requirement-${id}`)}</strong>
      <p class="rule">${strings.text(`requirement-${id}-detail`)}</p>
      ${result?.failure ? renderFailure(result.failure, open, strings) : nothing}
    </div>
  </li>`;
}

function renderFailure(
  { message, settings, calls, expected, actual }: Failure,
  open: boolean,
  strings: Strings,
): unknown {
  return html`<details ?open=${open}>
    <summary>${strings.text("challenge-evidence")}</summary>
    <div class="evidence">
      <p>${strings.say(message)}</p>
      <p class="settings">${strings.say(settings)}</p>
      <ol aria-label=${strings.text("challenge-calls")}>
        ${calls.map((call) => html`<li>${strings.say(call)}</li>`)}
      </ol>
      <dl>
        <dt>${strings.text("challenge-expected")}</dt>
        <dd class="expected">${strings.say(expected)}</dd>
        <dt>${strings.text("challenge-returned")}</dt>
        <dd class="returned">${strings.say(actual)}</dd>
      </dl>
    </div>
  </details>`;
}

/** Folded, since finding them is the exercise. */
export function renderMistakes(mistakes: string[], strings: Strings): unknown {
  if (mistakes.length === 0) return nothing;
  return html`<details class="mistakes">
    <summary>${strings.text("challenge-mistakes", { count: mistakes.length })}</summary>
    <ul>
      ${mistakes.map((id) => html`<li>${strings.text(`mistake-${id}`)}</li>`)}
    </ul>
  </details>`;
}

export function renderConsole({ logs, logsCut }: Graded, strings: Strings): unknown {
  if (logs.length === 0 && !logsCut) return nothing;
  return html`<div class="console">
    <p class="eyebrow" id="console">${strings.text("challenge-console")}</p>
    <pre tabindex="0" role="group" aria-labelledby="console">${logs.join("\n")}</pre>
    ${logsCut ? html`<p class="aside">${strings.text("challenge-console-cut")}</p>` : nothing}
  </div>`;
}
