import { html } from "lit";
import { until } from "lit/directives/until.js";
import { openProgress } from "../../base/progress.ts";
import { Strings } from "../../base/strings.ts";
import { once } from "../../draw/so-far.ts";
import type { StandaloneView } from "../view.ts";
import styles from "../../apps/my-service/my-service.css?inline";
import "../../apps/my-service/element.ts";
import findingStyles from "../../apps/my-service/findings.css?inline";

/** Its own part comes last, as it rewords some of the others' messages. */
const PARTS = ["lab", "progress", "question", "argument", "advice", "recording", "lab-my-service"];

const load = once(async (own: Strings) => {
  try {
    const [strings, progress] = await Promise.all([Strings.load(own.language, ...PARTS), openProgress()]);
    return html`<goodput-my-service .strings=${strings} .progress=${progress}></goodput-my-service>`;
  } catch {
    return html`<p class="notice" role="alert">${own.text("element-failed")}</p>`;
  }
});

export default {
  styles: styles + findingStyles,
  standalone: (strings) => until(load(strings), html`<div class="card loading"></div>`),
} satisfies StandaloneView;
