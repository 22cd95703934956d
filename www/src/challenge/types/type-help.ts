// Type errors and completion. They only advise: the grader strips types and never checks them.

import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { linter, nextDiagnostic } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap, tooltips } from "@codemirror/view";
import { grade } from "../../runner/browser.ts";
import { startWorker } from "../../base/workers.ts";
import type { Problem, Suggestion } from "./service.ts";
import script from "./types-worker.ts?worker&url";
import type { Question } from "./types-worker.ts";

const theme = EditorView.theme({
  ".cm-lintRange-error": {
    backgroundImage: "none",
    paddingBottom: "0",
    // Safari before 26.2 drops the shorthand if it says more than the line.
    textDecorationLine: "underline",
    textDecorationStyle: "wavy",
    textDecorationColor: "var(--wrong)",
    textDecorationThickness: "1px",
    textDecorationSkipInk: "none",
    textUnderlineOffset: "0.25em",
  },
  ".cm-lintRange-active": { backgroundColor: "var(--wrong-wash)" },
  ".cm-lintPoint:after": { borderBottomColor: "var(--wrong)" },
  ".cm-diagnostic-error": {
    maxWidth: "min(28rem, 80vw)",
    padding: "0.4rem 0.6rem",
    borderLeft: "3px solid var(--wrong)",
    overflowWrap: "anywhere",
  },
});

/** A message stays within the editor's width, and so off the results beside it. */
function tooltipSpace({ dom }: EditorView) {
  const { left, right } = dom.getBoundingClientRect();
  return { left, right, top: 0, bottom: innerHeight };
}

function ask<Answer>(worker: Worker, question: Question): Promise<Answer[]> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Answer[]>) => {
      port1.close();
      resolve(data);
    };
  });
}

async function startAfterGrader(language: string): Promise<Worker> {
  // The report on an empty file costs nothing, and comes as soon as the grader has loaded.
  await grade("token-bucket", { cause: "empty" });
  const worker = startWorker(script);
  await new Promise((resolve, reject) => {
    worker.onerror = reject;
    void ask(worker, { language, text: "" }).then(resolve);
  });
  return worker;
}

/** The editors of a page share one Worker for each language. */
const workers = new Map<string, Promise<Worker>>();

/** Resolves once TypeScript can answer, and rejects if it cannot be loaded. */
export async function loadTypeHelp(language: string): Promise<Extension> {
  const starting = workers.get(language) ?? startAfterGrader(language);
  workers.set(language, starting);
  const worker = await starting;

  async function check({ state }: EditorView) {
    const problems = await ask<Problem>(worker, { language, text: state.doc.toString() });
    return problems.map((problem) => ({ ...problem, severity: "error" as const }));
  }

  async function complete(context: CompletionContext) {
    const { state, pos: position, explicit } = context;
    const word = context.matchBefore(/[\p{L}_$#][\p{L}\d_$]*/u);
    if (!word && !explicit && !context.matchBefore(/\./)) return null;
    const options = await ask<Suggestion>(worker, { language, text: state.doc.toString(), position });
    return { from: word?.from ?? position, options, validFor: /^[\p{L}\d_$#]*$/u };
  }

  return [
    linter(check, { delay: 400 }),
    autocompletion({ icons: false, override: [complete] }),
    keymap.of([{ key: "F8", run: nextDiagnostic }]),
    tooltips({ tooltipSpace }),
    theme,
  ];
}
