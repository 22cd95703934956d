// CodeMirror. Only `code-pane.ts` imports this, and only once the editor is needed.

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import {
  Compartment,
  EditorState,
  StateEffect,
  StateField,
  Transaction,
  type Extension,
  type Line,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { PageLanguage } from "../base/progress.ts";
import { languageOf } from "../base/strings.ts";

/** What the editor knows of a language. */
interface Dialect {
  syntax: Extension;
  hasTypeHelp: boolean;
}

export async function loadDialect(language: PageLanguage): Promise<Dialect> {
  if (language === "python") {
    const { python } = await import("@codemirror/lang-python");
    // Lines are not wrapped, since that would hide their indentation.
    return { syntax: [python(), indentUnit.of("    ")], hasTypeHelp: false };
  }
  const { javascript } = await import("@codemirror/lang-javascript");
  return { syntax: [javascript({ typescript: true }), EditorView.lineWrapping], hasTypeHelp: true };
}

export interface EditorOptions {
  parent: HTMLElement;
  text: string;
  dialect: Dialect;
  label: string;
  /** CodeMirror's own English phrases, each with its translation. */
  phrases: Record<string, string>;
  /** `isWhole` is for an edit over all the text, however much of it comes back. */
  onEdit: (before: string, after: string, isWhole: boolean) => void;
}

const markFault = StateEffect.define<Line | undefined>();
const faultyLine = Decoration.line({ class: "faulty" });
const faults = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((each) => each.is(markFault));
    if (effect?.value) return Decoration.set(faultyLine.range(effect.value.from));
    return effect || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Left to replace a selection itself, Chromium writes a `style` attribute, which a strict Content-Security-Policy reports. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    const { state } = view;
    const { from, to } = state.selection.main;
    if (inputType !== "insertText" || !data || !cancelable || from === to) return false;
    const insert = () =>
      state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    if (!state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, insert)))
      view.dispatch(insert());
    return true;
  },
});

export class Editor {
  private readonly view: EditorView;
  /** Completion from the words in the file, until TypeScript has loaded. */
  private readonly help = new Compartment();

  constructor({ parent, text, dialect, label, phrases, onEdit }: EditorOptions) {
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        this.help.of(autocompletion({ icons: false })),
        highlightActiveLine(),
        highlightSpecialChars(),
        dialect.syntax,
        syntaxHighlighting(classHighlighter),
        faults,
        typeOverSelection,
        // Tab is left alone, so it moves the focus. Mod-Enter must only bubble, not add a line.
        keymap.of([
          { key: "Mod-Enter", run: () => true },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorState.phrases.of(phrases),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, changes, transactions, startState, state }) => {
          const shown = transactions.some((each) => each.annotation(Transaction.remote));
          if (!docChanged || shown) return;
          let isWhole = true;
          changes.iterGaps(() => (isWhole = false));
          onEdit(startState.doc.toString(), state.doc.toString(), isWhole);
        }),
      ],
    });
    if (!dialect.hasTypeHelp) return;
    // If it cannot be loaded, the editor goes on without it.
    const entered = () => void this.addTypeHelp().catch(console.warn);
    this.view.contentDOM.addEventListener("focus", entered, { once: true });
  }

  private async addTypeHelp(): Promise<void> {
    const { host } = this.view.root as ShadowRoot;
    const { loadTypeHelp } = await import("./types/type-help.ts");
    this.view.dispatch({ effects: this.help.reconfigure(await loadTypeHelp(languageOf(host))) });
  }

  /** Shows a text that came from elsewhere, as one step of the undo history. */
  show(text: string): void {
    const { state } = this.view;
    const insert = state.toText(text);
    if (insert.eq(state.doc)) return;
    this.view.dispatch({
      changes: { from: 0, to: state.doc.length, insert },
      annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
    });
  }

  /** Marks a line until the next edit, or clears the mark. */
  mark(number: number | undefined): void {
    const line = number === undefined ? undefined : this.line(number);
    const scroll = line ? [EditorView.scrollIntoView(line.from, { yMargin: 60 })] : [];
    this.view.dispatch({ effects: [markFault.of(line), ...scroll] });
  }

  focus(number?: number): void {
    if (number !== undefined)
      this.view.dispatch({ selection: { anchor: this.line(number).to }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private line(number: number): Line {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }
}
