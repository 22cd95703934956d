import { html } from "lit";
import type { Strings } from "../base/strings.ts";

/** What a flag is about. */
export interface Subject {
  item: string;
  /** Empty if the item has none but its id. */
  title: string;
  /** After the page's `#`, it reopens the item as it is now. */
  fragment: string;
}

/** `kind` names a `flag-this-…` message. The dialog is fetched at the first press. */
export function flagButton(kind: string, strings: Strings, subject: () => Subject | Promise<Subject>) {
  const label = strings.text(`flag-this-${kind}`);
  const open = async () => {
    try {
      const [{ askForFlag }, about] = await Promise.all([import("./dialog.ts"), subject()]);
      await askForFlag(about, label, strings.language);
    } catch (error) {
      console.error(error);
      alert(strings.text("element-failed"));
    }
  };
  return html`<button
    class="flag-button quiet"
    aria-haspopup="dialog"
    aria-label=${label}
    title=${label}
    @click=${open}
  >
    <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M5 17V3.5h10L12.5 7l2.5 3.5H5" /></svg>
  </button>`;
}
