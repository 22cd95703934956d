import { html, nothing } from "lit";
import type { CallLine, Message } from "#tools";
import type { Strings } from "../../base/strings.ts";

/** A case's settings, and each call with what the learner's code printed during it. */
export function renderCalls(settings: Message, calls: CallLine[], strings: Strings): unknown {
  const item = ({ call, printed }: CallLine) =>
    html`<li>${strings.say(call)}${printed.length ? html`<samp>${printed.join("\n")}</samp>` : nothing}</li>`;
  return html`<p class="rule">${strings.say(settings)}</p>
    ${
      calls.length
        ? html`<ol tabindex="0" aria-label=${strings.text("challenge-calls")}>
            ${calls.map(item)}
          </ol>`
        : nothing
    }`;
}
