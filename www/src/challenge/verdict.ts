import { html, nothing } from "lit";
import type { Report } from "#tools";
import type { Strings } from "../base/strings.ts";

interface Standing {
  /** What is said when there is no report. */
  waiting: "running" | "done" | "idle";
  total: number;
  /** The last run's, with its headline and sentence. */
  report?: Report;
  told?: [string, string];
  isEdited: boolean;
  goTo: (line: number) => void;
}

export function renderVerdict(
  { waiting, total, report, told, isEdited, goTo }: Standing,
  strings: Strings,
): unknown {
  const [headline, detail] = told ?? [
    strings.text(`challenge-${waiting}`, { total }),
    strings.text(`challenge-${waiting}-detail`),
  ];
  const line = isEdited ? undefined : report?.error?.line;
  const trace = report?.error?.trace;
  return html`<div class="verdict ${report?.status ?? waiting}">
    <div role="status">
      <strong>${headline}</strong>
      <p>${detail}</p>
    </div>
    ${trace ? html`<pre class="trace" dir="ltr" tabindex="0">${trace}</pre>` : nothing}
    ${line ? html`<button @click=${() => goTo(line)}>${strings.text("challenge-go-to", { line: String(line) })}</button>` : nothing}
    ${isEdited ? html`<p class="aside">${strings.text("challenge-edited")}</p>` : nothing}
  </div>`;
}
