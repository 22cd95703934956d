import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Control } from "#lesson";
import type { Strings } from "../strings.ts";

export function numberIn(event: Event): number {
  return Number((event.target as HTMLInputElement).value);
}

/** Its words are the messages `control-<id>`, and `control-<id>-value` or `control-<id>-<option>`. */
export function renderControl(
  control: Control,
  value: number,
  strings: Strings,
  set: (value: number) => void,
) {
  const { id, kind } = control;
  const label = strings.text(`control-${id}`);
  const onInput = (event: Event) => {
    set(numberIn(event));
  };
  if (kind.type === "choice") {
    const option = (name: string, index: number) =>
      html`<label>
        <input type="radio" name=${id} value=${index} .checked=${live(index === value)} @change=${onInput} />
        ${strings.text(`control-${id}-${name}`)}
      </label>`;
    return html`<div class="control" role="radiogroup" aria-label=${label}>
      <span class="control-name">${label}</span>
      <div class="segments">${kind.options.map(option)}</div>
    </div>`;
  }
  const shown = strings.text(`control-${id}-value`, { value });
  return html`<div class="control">
    <label class="control-name" for=${id}>${label}</label>
    <span class="control-value" aria-hidden="true">${shown}</span>
    <input
      id=${id}
      type="range"
      min=${kind.min}
      max=${kind.max}
      step=${kind.step}
      aria-valuetext=${shown}
      .value=${live(String(value))}
      @input=${onInput}
    />
  </div>`;
}
