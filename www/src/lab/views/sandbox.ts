import { html } from "lit";
import { until } from "lit/directives/until.js";
import { Strings } from "../../base/strings.ts";
import { once } from "../../draw/so-far.ts";
import type { StandaloneView } from "../view.ts";
import styles from "../../apps/sandbox/sandbox.css?inline";
import editorStyles from "../../apps/sandbox/editor.css?inline";
import "../../apps/sandbox/element.ts";

/** It needs more of the catalogue than the frame loads. */
const load = once((own: Strings) =>
  Strings.load(own.language, "question", "lab", "lab-sandbox", "scenario", "scenario-fields").then(
    (strings) => html`<goodput-sandbox .strings=${strings}></goodput-sandbox>`,
    () => html`<p class="notice" role="alert">${own.text("element-failed")}</p>`,
  ),
);

export default {
  styles: styles + editorStyles,
  standalone: (strings) => until(load(strings), html`<div class="card results"></div>`),
} satisfies StandaloneView;
