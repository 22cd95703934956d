import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { download } from "../base/download.ts";
import type { PageLanguage } from "../base/progress.ts";
import type { Strings } from "../base/strings.ts";
import { CODE_LANGUAGES } from "../runner/languages/catalogue.ts";
import type { OwnCode } from "./own-code.ts";

interface Tools {
  code: OwnCode;
  /** With fewer than two, there is no switch. */
  languages: PageLanguage[];
  /** It is ahead of `code` while that language loads. */
  chosen?: PageLanguage;
  choose: (language: PageLanguage) => void;
  open: (file: File) => void;
  reset: () => void;
}

export function renderToolbar(
  { code, languages, chosen, choose, open, reset }: Tools,
  strings: Strings,
): unknown {
  const tool = (id: string, icon: string, action: (event: Event) => void) =>
    html`<button class="quiet" title=${strings.text(id)} @click=${action}>
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${icon} /></svg>
      <span>${strings.text(id)}</span>
    </button>`;
  const option = (language: PageLanguage) =>
    html`<label
      ><input
        type="radio"
        name="language"
        .checked=${live(language === chosen)}
        @change=${() => choose(language)}
      />${CODE_LANGUAGES[language].name}</label
    >`;
  const pick = ({ currentTarget }: Event) =>
    (currentTarget as Element).parentElement?.querySelector<HTMLElement>("[type=file]")?.click();
  const picked = ({ target }: Event) => {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    if (file) open(file);
    // Otherwise choosing the same file again would be no change.
    picker.value = "";
  };
  return html`<div class="bar tools">
    ${languages.length > 1 ? html`<div class="segments" role="radiogroup" aria-label=${strings.text("challenge-language")}>${languages.map(option)}</div>` : nothing}
    <span class="file">${code.fileName}</span>
    ${tool("challenge-open", "M10 13V4M6.5 7.5L10 4l3.5 3.5M4 13v3h12v-3", pick)}
    ${tool("challenge-download", "M10 4v9M6.5 9.5L10 13l3.5-3.5M4 13v3h12v-3", () => download(code.fileName, code.draft.text))}
    ${tool("challenge-reset", "M4.4 8A6 6 0 1 1 4.4 12M4 4v4h4", reset)}
    <input type="file" accept=".ts,.mts,.js,.mjs,.py,.txt" hidden @change=${picked} />
  </div>`;
}
