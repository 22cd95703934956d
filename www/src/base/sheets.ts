// The elements' styles. A Content-Security-Policy may refuse a <style> tag or a `style` attribute, so
// sheets are constructed here, and templates set the `.style` property.

import { html } from "lit";
import { isEmbedded } from "./host-page.ts";

/** The reader's own size of text, whatever the page has made of `rem`. */
function defaultFontSize(): number {
  const probe = document.documentElement.appendChild(document.createElement("span"));
  probe.style.cssText = "all: initial !important";
  const size = parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  // In a hidden frame, nothing has a size.
  return size || 16;
}

const pixelsPerRem = isEmbedded && defaultFontSize();
const inPixels = (css: string, perRem: number) =>
  css.replace(/([\d.]+)rem\b/g, (_, rems: string) => `${Number(rems) * perRem}px`);

const sheets = new Map<string, CSSStyleSheet>();

export function sheet(css: string): CSSStyleSheet {
  let made = sheets.get(css);
  if (!made) {
    sheets.set(css, (made = new CSSStyleSheet()));
    made.replaceSync(pixelsPerRem ? inPixels(css, pixelsPerRem) : css);
  }
  return made;
}

const adopted = new WeakMap<ShadowRoot, CSSStyleSheet>();

/** Gives an element one more sheet, beneath its own, in place of any that it was given before. */
export function adopt({ shadowRoot: root }: Element, css: string): void {
  if (!root) return;
  root.adoptedStyleSheets = [
    sheet(css),
    ...root.adoptedStyleSheets.filter((own) => own !== adopted.get(root)),
  ];
  adopted.set(root, sheet(css));
}

/** Keeps what the page sets from being inherited by `content`. */
export const seal = (content: unknown) =>
  html`<div class="sealed ${isEmbedded ? "embedded" : ""}">${content}</div>`;
