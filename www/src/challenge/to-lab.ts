import { html, nothing } from "lit";
import type { Strings } from "../base/strings.ts";

/** A button that puts the draft into the lab that can play it, if the page has that lab. */
export function renderToLab(challenge: string, strings: Strings): unknown {
  const lab = challenge === "token-bucket" && document.querySelector("goodput-lab[name=boundary-burst]");
  if (!lab) return nothing;
  const send = () => lab.dispatchEvent(new Event("goodput-own-limiter"));
  return html`<button @click=${send}>${strings.text("challenge-to-lab")}</button>`;
}
