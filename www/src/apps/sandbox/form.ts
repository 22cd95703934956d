// A scenario as a form. It shows the fields that are set, and offers the others.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Strings } from "../../base/strings.ts";
import { SCENARIO, completed, fieldsOf, isObject, optionId, shapeOf, starter } from "./schema.ts";
import type { Field, Json, JsonObject } from "./schema.ts";
import { typedValue } from "./typed-value.ts";
import { readNumber, readNumbers, unitOf, written } from "./typed.ts";

/** A longer list would make the page slow. Its other items are edited as text. */
const MOST_ITEMS = 32;

export interface Form {
  strings: Strings;
  scenario: JsonObject;
  /** The other run, and its name. Where it differs is pointed out. */
  other?: JsonObject;
  otherName: string;
  /** The path that the engine finds fault with. */
  faulty?: string;
  /** `focus` is the id of what should have the focus afterwards. */
  change: (scenario: JsonObject, focus?: string) => void;
}

/** One value, where it is, and how to replace or remove it. */
interface Place {
  path: string;
  value?: Json;
  twin?: Json;
  /** False inside something that the other run lacks altogether. */
  compared: boolean;
  set: (value: Json | undefined, focus?: string) => void;
}

export function renderForm(form: Form) {
  const set = (changed: Json | undefined, focus?: string) => {
    const { arrivals, clients, ...rest } = changed as JsonObject;
    // A scenario cannot have both, so the single client becomes the first of several.
    const grew = arrivals && clients && !form.scenario.clients;
    form.change(grew ? { ...rest, clients: [{ name: "client", arrivals }] } : (changed as JsonObject), focus);
  };
  const place = { path: "", value: form.scenario, twin: form.other, compared: true, set };
  return renderObject(
    form,
    { name: "", id: "", shape: SCENARIO, required: true },
    place,
    form.strings.text("title"),
  );
}

function renderObject(form: Form, { shape }: Field, place: Place, label: string) {
  const { strings } = form;
  const [value, twin] = [place.value, place.twin].map((one) => (isObject(one) ? one : undefined));
  const within = (name: string): Place => ({
    path: place.path ? `${place.path}.${name}` : name,
    value: value?.[name] ?? undefined,
    twin: twin?.[name] ?? undefined,
    compared: place.compared && twin !== undefined,
    set: (next, focus = next === undefined ? `add:${place.path}` : undefined) => {
      const changed = { ...value, [name]: next };
      place.set(shape.oneOf && name === "kind" ? completed(shape, changed) : changed, focus);
    },
  });
  const fields = fieldsOf(shape, value ?? {});
  const shown = fields.filter(({ name, required }) => required || within(name).value !== undefined);
  const offered = fields.filter((field) => !shown.includes(field));
  const offer = ({ name, id, shape }: Field) => {
    const add = (event: Event) => {
      (event.target as Element).closest("details")?.removeAttribute("open");
      within(name).set(starter(name, shape), `at:${within(name).path}`);
    };
    return html`<button class="quiet" @click=${add}>
      <strong>${strings.text(id)}</strong> <small>${strings.text(`${id}-about`)}</small>
    </button>`;
  };
  return html`${repeat(
    shown,
    ({ name }) => name,
    (field) => renderField(form, field, within(field.name), strings.text(field.id)),
  )}
  ${
    offered.length > 0
      ? html`<details class="offers">
          <summary id="add:${place.path}">
            <span class="visually-hidden">${strings.text("form-add", { group: label })}</span>
            ${offered.map(({ id }) => strings.text(id)).join(" · ")}
          </summary>
          ${repeat(offered, ({ name }) => name, offer)}
        </details>`
      : nothing
  }`;
}

function renderList(form: Form, field: Field, place: Place, label: string) {
  const { strings } = form;
  const [items = [], twins] = [place.value, place.twin].map((one) => (Array.isArray(one) ? one : undefined));
  const item = { name: field.name, id: "", shape: shapeOf(field.shape.items), required: false };
  const pathOf = (index: number) => `${place.path}[${String(index)}]`;
  const renderItem = (value: Json, index: number) => {
    const set = (next: Json | undefined, focus?: string) => {
      const rest = items.toSpliced(index, 1);
      if (next !== undefined) place.set(items.with(index, next), focus);
      else if (rest.length > 0) place.set(rest, `add:${place.path}`);
      else place.set(undefined);
    };
    const at = { path: pathOf(index), value, twin: twins?.[index], compared: place.compared && !!twins, set };
    return renderField(form, item, at, strings.text("form-item", { number: index + 1 }));
  };
  const add = () => {
    place.set([...items, starter(item.name, item.shape, items)], `at:${pathOf(items.length)}`);
  };
  const hidden = items.length - MOST_ITEMS;
  return html`${items.slice(0, MOST_ITEMS).map(renderItem)}
    ${hidden > 0 ? html`<small>${strings.text("form-more-items", { count: hidden })}</small>` : nothing}
    <button
      class="quiet more"
      id="add:${place.path}"
      aria-label=${strings.text("form-add-item-to", { group: label })}
      ?hidden=${items.length >= Math.min(MOST_ITEMS, field.shape.maxItems ?? Infinity)}
      @click=${add}
    >
      ${strings.text("form-add-item")}
    </button>`;
}

function renderField(form: Form, field: Field, place: Place, label: string): unknown {
  const { strings } = form;
  const { shape, name } = field;
  const isList = shape.items?.$ref !== undefined;
  const isGroup = isList || shape.type === "object" || shape.oneOf !== undefined;
  const chosen = shape.enum?.find((option) => option === place.value);
  const aboutId = `${chosen ? optionId(shape, chosen) : field.id}-about`;
  const about = strings.has(aboutId)
    ? html`<small id="about:${place.path}">${strings.text(aboutId)}</small>`
    : nothing;
  const difference = describeDifference(form, field, place, isGroup);
  const mark = difference ? html`<mark>${difference}</mark>` : nothing;
  const removal = strings.text("form-remove", { name: label });
  const remove = field.required
    ? nothing
    : html`<button
        class="quiet remove"
        aria-label=${removal}
        title=${removal}
        @click=${() => place.set(undefined)}
      >
        ×
      </button>`;
  if (isGroup) {
    return html`<div class="group" role="group" id="at:${place.path}" tabindex="-1" aria-label=${label}>
      <div class="row">
        <p><strong>${label}</strong> ${mark} ${about}</p>
        ${remove}
      </div>
      <div class="members">${(isList ? renderList : renderObject)(form, field, place, label)}</div>
    </div>`;
  }
  const unit = unitOf(name);
  return html`<div class="row">
    <p><label for="at:${place.path}">${label}</label> ${mark} ${about}</p>
    <span class="entry">
      ${renderInput(form, field, place)}
      ${unit ? html`<span class="unit" id="unit:${place.path}">${strings.text(`form-unit-${unit}`)}</span>` : nothing}
    </span>
    ${remove}
  </div>`;
}

function describeDifference(
  { strings, otherName: run }: Form,
  { shape }: Field,
  place: Place,
  isGroup: boolean,
) {
  const { value, twin, compared } = place;
  if (!compared) return undefined;
  if (twin === undefined) return strings.text("form-only-here", { run });
  if (isGroup || written(twin, strings) === written(value, strings)) return undefined;
  const option = shape.enum?.find((one) => one === twin);
  if (option) return strings.text("form-other", { run, value: strings.text(optionId(shape, option)) });
  return strings.text(typeof twin === "number" ? "form-other" : "form-differs", {
    run,
    value: written(twin, strings),
  });
}

function renderInput({ strings, faulty }: Form, { name, shape }: Field, { path, value, set }: Place) {
  const id = `at:${path}`;
  const described = `unit:${path} about:${path}`;
  const valueOf = (typed: string) => {
    if (shape.enum || shape.type === "string") return typed;
    return (shape.items ? readNumbers : readNumber)(typed, name, strings);
  };
  const read = ({ target }: Event) => set(valueOf((target as HTMLInputElement).value));
  if (shape.type === "boolean") {
    return html`<span class="switch">
      <input
        id=${id}
        type="checkbox"
        role="switch"
        aria-describedby=${described}
        .checked=${live(value === true)}
        @change=${() => set(value !== true)}
      />
    </span>`;
  }
  if (shape.enum) {
    const option = (one: string) =>
      html`<option value=${one} .selected=${live(one === value)}>
        ${strings.text(optionId(shape, one))}
      </option>`;
    const isKnown = shape.enum.some((one) => one === value);
    return html`<select
      id=${id}
      aria-describedby=${described}
      aria-invalid=${faulty === path}
      @change=${read}
    >
      ${isKnown ? nothing : html`<option selected>${written(value, strings)}</option>`}
      ${shape.enum.map(option)}
    </select>`;
  }
  return html`<input
    id=${id}
    type="text"
    inputmode=${shape.items || shape.type === "string" ? "text" : "decimal"}
    autocomplete="off"
    aria-describedby=${described}
    aria-invalid=${faulty === path}
    ${typedValue(written(value, strings), (typed) => set(valueOf(typed)))}
  />`;
}
