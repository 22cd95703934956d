import { html, nothing } from "lit";
import { siteUrl } from "../../base/site-data.ts";
import { folderOf, type Strings } from "../../base/strings.ts";

/** What would go wrong in production with code that has passed, each with a link to its passage. */
export function renderNotes(notes: string[], passages: Record<string, string>, strings: Strings): unknown {
  if (notes.length === 0) return nothing;
  const item = (id: string) => {
    const passage = siteUrl(folderOf(strings.language) + (passages[id] ?? ""));
    return html`<li data-note=${id}>
      <span id="note-${id}">${strings.text(`note-${id}`)}</span>
      <a href=${passage.href} aria-describedby="note-${id}">${strings.text("tutor-note-passage")}</a>
    </li>`;
  };
  return html`<div class="panel notes">
    <strong id="notes">${strings.text("tutor-notes")}</strong>
    <p class="rule">${strings.text("tutor-notes-detail")}</p>
    <ul aria-labelledby="notes">
      ${notes.map(item)}
    </ul>
  </div>`;
}
