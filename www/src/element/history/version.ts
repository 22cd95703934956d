// One version of a draft that was set aside, as a row of a list.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import type { KeptDraft } from "../../base/progress.ts";
import type { Strings } from "../../base/strings.ts";
import type { Describe } from "./render.ts";

/** Past this, marking the lines would hold up typing. */
const MOST_MARKED_LINES = 1000;
const LINES_OF_CONTEXT = 1.5;

interface Version {
  kept: KeptDraft;
  /** The text that is in use. */
  current: string;
  describe?: Describe | undefined;
  /** What it is a version of, where the list does not say. */
  heading?: unknown;
  restore?: (() => void) | undefined;
  remove: () => void;
}

export function dateOf(at: number, strings: Strings): string {
  return new Date(at).toLocaleString(strings.language, { dateStyle: "medium", timeStyle: "short" });
}

/** Marks the lines that `current` lacks. */
function markLines(text: string, current: string): unknown {
  const lines = text.split(/(?<=\n)/);
  if (!current || lines.length > MOST_MARKED_LINES) return text;
  const same = new Set(current.split("\n").map((line) => line.trim()));
  return lines.map((line) => (!line.trim() || same.has(line.trim()) ? line : html`<mark>${line}</mark>`));
}

/** Versions of one file begin alike, so each opens at its first difference. */
function scrollToMark(box: Element | undefined): void {
  requestAnimationFrame(() => {
    const mark = box?.querySelector("mark");
    if (!box || !mark) return;
    box.scrollTop = mark.offsetTop - LINES_OF_CONTEXT * parseFloat(getComputedStyle(box).lineHeight);
  });
}

export function renderVersion(version: Version, strings: Strings): unknown {
  const { kept, current, heading, restore, remove } = version;
  const describe = kept.isDamaged ? undefined : version.describe;
  const lines = () => markLines(describe?.(kept.text) ?? kept.text, current && (describe?.(current) ?? current));
  const when = kept.isDamaged ? strings.text("kept-damaged") : dateOf(kept.at, strings);
  const id = `kept-${encodeURIComponent(kept.key)}`;
  return html`<li class="version">
    <div id=${id}>${heading}<small>${when}</small></div>
    <div class="choices">
      ${
        restore && !kept.isDamaged
          ? html`<button aria-describedby=${id} @click=${restore}>${strings.text("kept-restore")}</button>`
          : nothing
      }
      <button class="quiet" aria-describedby=${id} @click=${remove}>${strings.text("kept-delete")}</button>
    </div>
    <pre class=${describe ? "words" : ""} tabindex="0" role="group" aria-labelledby=${id} ${ref(scrollToMark)}>
${guard([kept.text, current], lines)}</pre>
  </li>`;
}
