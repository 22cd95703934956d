import { html } from "lit";
import { paint } from "./paint.ts";
import type { Fate } from "./painter.ts";

/** What each shape means in this lab. */
export function legend(labels: Partial<Record<Fate, string>>) {
  const entry = ([fate, label]: [string, string]) => {
    const mark = paint((painter) => {
      painter.dots(fate as Fate, [[6, 6]], 4.5);
    });
    return html`<li><canvas aria-hidden="true" ${mark}></canvas>${label}</li>`;
  };
  return html`<ul class="legend">
    ${Object.entries(labels).map(entry)}
  </ul>`;
}
