import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Control } from "#lesson";
import type { Strings } from "../base/strings.ts";

export function numberIn(event: Event): number {
  return Number((event.target as HTMLInputElement).value);
}

/** A value is also given as `ms`, for a control in milliseconds to show in the unit that suits it. */
export function showValue({ id, kind }: Control, value: number, strings: Strings): string {
  if (kind.type === "toggle") return strings.text(value ? "guess-given-on" : "guess-given-off");
  if (kind.type === "choice") return strings.text(`control-${id}-${kind.options[value] ?? ""}`);
  return strings.text(`control-${id}-value`, { value, ms: { ms: value } });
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
  if (kind.type === "toggle") {
    return html`<label class="control switch">
      <input type="checkbox" role="switch" .checked=${live(value === 1)} @change=${() => set(1 - value)} />
      ${label}
    </label>`;
  }
  const { min, max, step } = kind.type === "range" ? kind : { min: 0, max: kind.values.length - 1, step: 1 };
  const onSlide = (event: Event) => {
    set(kind.type === "range" ? numberIn(event) : (kind.values[numberIn(event)] ?? value));
  };
  const shown = showValue(control, value, strings);
  return html`<div class="control">
    <label class="control-name" for=${id}>${label}</label>
    <span class="control-value" aria-hidden="true">${shown}</span>
    <input
      id=${id}
      type="range"
      min=${min}
      max=${max}
      step=${step}
      aria-valuetext=${shown}
      .value=${live(String(kind.type === "range" ? value : kind.values.indexOf(value)))}
      @input=${onSlide}
    />
  </div>`;
}
