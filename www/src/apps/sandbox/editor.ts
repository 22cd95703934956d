// One of the two scenarios: files in and out, and its form beside its text.

import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Message } from "#tools";
import { download } from "../../base/download.ts";
import type { Strings } from "../../base/strings.ts";
import { EXAMPLES, parse, type Drafts, type Side } from "./drafts.ts";
import { renderForm } from "./form.ts";
import { nameOf } from "./picture.ts";

interface Editor {
  strings: Strings;
  drafts: Drafts;
  side: Side;
  fault?: Message;
  open: (file?: File) => void;
  /** Once the page has been drawn again. */
  focus: (id: string) => void;
}

/** Faults of the text itself. The form would hide them, or drop a field that is given twice. */
const UNREADABLE = ["scenario-at", "scenario-too-large", "scenario-not-utf8"];

export function renderEditor(editor: Editor) {
  const { strings, drafts, side, fault, focus } = editor;
  const [text, otherSide] = [drafts.texts[side], side === 0 ? 1 : 0] as const;
  const scenario = UNREADABLE.includes(fault?.id ?? "") ? undefined : parse(text);
  const type = ({ target }: Event) => {
    drafts.type(side, (target as HTMLTextAreaElement).value);
  };
  const form =
    scenario &&
    renderForm({
      strings,
      scenario,
      other: parse(drafts.texts[otherSide]),
      otherName: nameOf(otherSide, strings),
      faulty: typeof fault?.args.path === "string" ? fault.args.path : undefined,
      change: (changed, id) => {
        drafts.edit(side, changed);
        if (id) focus(id);
      },
    });
  return html`${renderFiles(editor)}
    <div class="panes">
      <div class="form">${form ?? html`<small>${strings.text("sandbox-no-form")}</small>`}</div>
      <div class="text">
        <label class="eyebrow" for="text"
          >${strings.text("sandbox-text", { run: nameOf(side, strings) })}</label
        >
        <textarea
          id="text"
          spellcheck="false"
          autocapitalize="off"
          aria-describedby="text-hint"
          aria-invalid=${fault !== undefined}
          .value=${live(text)}
          @input=${type}
        ></textarea>
        <small id="text-hint">${strings.text("sandbox-text-hint")}</small>
      </div>
    </div>`;
}

function renderFiles({ strings, drafts, side, open }: Editor) {
  const example = ([name, text]: [string, string]) => {
    const start = ({ target }: Event) => {
      const menu = (target as Element).closest("details");
      menu?.removeAttribute("open");
      menu?.querySelector("summary")?.focus();
      drafts.replace(side, text);
    };
    return html`<button @click=${start}>${strings.text(`example-${name}`)}</button>`;
  };
  const choose = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    open(input.files?.[0]);
    // So that the same file can be opened again.
    input.value = "";
  };
  const save = () => {
    download(`scenario-${side === 0 ? "a" : "b"}.json`, drafts.texts[side], "application/json");
  };
  return html`<div class="files">
    <label class="button quiet">
      ${strings.text("sandbox-open")}
      <input class="visually-hidden" type="file" accept=".json,application/json" @change=${choose} />
    </label>
    <button class="quiet" @click=${save}>${strings.text("sandbox-download")}</button>
    <button class="quiet" aria-disabled=${!drafts.canUndo} @click=${() => drafts.undo()}>
      ${strings.text("sandbox-undo")}
    </button>
    <details>
      <summary>${strings.text("sandbox-examples")}</summary>
      <div class="examples">${[...EXAMPLES].map(example)}</div>
    </details>
  </div>`;
}
