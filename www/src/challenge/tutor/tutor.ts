// All that is said about a run. It is fetched with the grader, never with the page.

import { html, nothing, type LitElement } from "lit";
import type { Report } from "#tools";
import type { Progress } from "../../base/progress.ts";
import * as runner from "../../runner/browser.ts";
import type { Graded } from "../../runner/browser.ts";
import { adopt } from "../../base/sheets.ts";
import type { Strings } from "../../base/strings.ts";
import { findChallenge } from "../catalogue.ts";
import { renderChecklist } from "../checklist.ts";
import { fetchAnswers } from "../answers.ts";
import { Help } from "../help.ts";
import type { OwnCode } from "../own-code.ts";
import { programOf, type Watcher } from "../programs.ts";
import { loadWords } from "../words.ts";
import { renderCalls } from "./calls.ts";
import { renderFailure } from "./failure.ts";
import { Mistakes } from "./mistakes.ts";
import { renderNotes } from "./notes.ts";
import { Solution } from "./solution.ts";
import styles from "./tutor.css?inline";

/** Starts loading all that a run will need. */
export async function warmUp(code: OwnCode, watcher: Watcher): Promise<void> {
  runner.warmUp();
  await programOf(code, "", watcher);
}

export async function grade(code: OwnCode, source: string, watcher: Watcher): Promise<Graded> {
  return runner.grade(code.challenge, await programOf(code, source, watcher));
}

export interface Setting {
  host: LitElement;
  progress: Progress;
  code: OwnCode;
}

export class Tutor {
  private readonly mistakes: Mistakes;
  private readonly solution: Solution;
  private readonly help: Help;

  static async load(setting: Setting, language: string): Promise<Tutor> {
    const own = setting.code;
    const [strings, { code, hints }] = await Promise.all([
      loadWords(language, ["challenge", "grader", "tutor"], own.challenge, own.language),
      fetchAnswers(own, language),
    ]);
    strings.add(hints ?? "");
    adopt(setting.host, styles);
    return new Tutor(setting, strings, code ?? undefined);
  }

  private constructor(
    private readonly setting: Setting,
    private readonly strings: Strings,
    model: string | undefined,
  ) {
    const { host, progress, code } = setting;
    this.help = new Help(progress, `challenge/${code.challenge}`);
    this.mistakes = new Mistakes(host, this.help, strings);
    this.solution = new Solution(host, model, code.draft, strings);
  }

  /** Takes in each new report, before it is shown. */
  read(report: Report): void {
    this.mistakes.read(report);
  }

  /** The verdict as a headline and a sentence. */
  verdict({ status, score, requirements, error }: Report): [string, string] {
    const { strings } = this;
    const counts = { passed: score, total: requirements.length };
    if (!error)
      return [strings.text(`challenge-${status}`, counts), strings.text(`challenge-${status}-detail`)];
    const headline = error.line
      ? strings.text("challenge-error-at", { line: String(error.line) })
      : strings.text("challenge-error");
    return [headline, strings.say(error.message)];
  }

  renderFindings({ report, notes }: Graded): unknown {
    const { strings, mistakes, help } = this;
    const { requirements, passages } = findChallenge(this.setting.code.challenge);
    const results = report.error ? [] : report.requirements;
    const firstFailed = results.find(({ failure }) => failure);
    // Comparing notes after a pass is not help, so it is not recorded.
    const solution =
      report.status === "pass"
        ? this.solution.renderButton("tutor-solution-compare")
        : help.sawSolution || mistakes.areHintsSpent(report)
          ? this.solution.renderButton("tutor-solution-show", () => help.takeSolution())
          : nothing;
    return html`${this.renderRun(report)} ${renderNotes(notes, passages, strings)}
      <div class="panel">${mistakes.render(report)}${solution}</div>
      ${renderChecklist(requirements, strings, results, (result) =>
        result.failure
          ? renderFailure(
              result.failure,
              mistakes.renderCauses(result, report),
              result === firstFailed,
              strings,
            )
          : nothing,
      )}
      ${this.solution.renderDialog()}`;
  }

  /** The calls that led to an error, or word that some tests did not run to their end. */
  private renderRun({ error, testsCutShort: count }: Report): unknown {
    const { strings } = this;
    if (error?.settings) {
      return html`<div class="panel calls">
        <strong>${strings.text("tutor-calls-before")}</strong>
        <div>${renderCalls(error.settings, error.calls, strings)}</div>
      </div>`;
    }
    return count
      ? html`<p class="panel rule"><span>${strings.text("tests-cut-short", { count })}</span></p>`
      : nothing;
  }

  renderConsole({ logs, logsCut }: Graded): unknown {
    if (logs.length === 0 && !logsCut) return nothing;
    return html`<div class="console">
      <p class="eyebrow" id="console">${this.strings.text("challenge-console")}</p>
      <pre tabindex="0" role="group" aria-labelledby="console">${logs.join("\n")}</pre>
      ${logsCut ? html`<p class="aside">${this.strings.text("challenge-console-cut")}</p>` : nothing}
    </div>`;
  }
}
