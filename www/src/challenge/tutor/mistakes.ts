import { html, nothing, type LitElement } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Report, RequirementResult } from "#tools";
import type { Strings } from "../../base/strings.ts";
import { HINT_STEPS, type Help, type Step } from "../help.ts";

/** Stands for a fault that no known mistake fits. */
const OTHER = "other";

const brokenBy = (mistake: string, { requirements }: Report) =>
  requirements.filter(({ mistakes }) => mistakes.includes(mistake)).map(({ id }) => id);

/** The mistakes that are left, and their hints. Each goes by a letter until the learner asks for more. */
export class Mistakes {
  /** Of those that have gone, too. */
  private readonly letters = new Map<string, string>();
  private lastFinished?: Report;
  private gone: { mistake: string; isFixed: boolean }[] = [];

  constructor(
    private readonly host: LitElement,
    private readonly help: Help,
    private readonly strings: Strings,
  ) {}

  read(report: Report): void {
    report.mistakes.forEach((mistake, index) => this.letters.set(mistake, report.letters[index] ?? ""));
    const before = this.lastFinished;
    this.gone = [];
    if (report.error) return;
    this.lastFinished = report;
    if (!before) return;
    // A new fault can hide an old one. A fix turns a requirement green, and none red.
    const holds = (id: string) => report.requirements.some((each) => each.id === id && each.passed);
    const brokeNothing = before.requirements.every(({ id, passed }) => !passed || holds(id));
    this.gone = before.mistakes
      .filter((mistake) => !report.mistakes.includes(mistake))
      .map((mistake) => ({
        mistake,
        isFixed: report.status === "pass" || (brokeNothing && brokenBy(mistake, before).some(holds)),
      }));
  }

  /** Whether some mistake that is present has no hint left to give. */
  areHintsSpent(report: Report): boolean {
    const { steps } = this.help;
    return this.open(report).some((mistake) =>
      this.hintsFor(mistake).every(({ step }) => steps.get(mistake)?.includes(step)),
    );
  }

  render(report: Report): unknown {
    const { strings, gone } = this;
    const [open, { steps }] = [this.open(report), this.help];
    if (open.length + gone.length === 0) return nothing;
    const count = report.mistakes.length;
    const unnamed = report.mistakes.filter((mistake) => !steps.has(mistake));
    const title = count ? "tutor-left" : open.length ? "tutor-unknown" : "tutor-none-left";
    return html`<div class="heading">
        <strong id="mistakes">${strings.text(title, { count })}</strong>
        ${
          unnamed.length
            ? html`<button class="quiet" @click=${() => this.take(unnamed, "name")}>
                ${strings.text("tutor-name", { count: unnamed.length })}
              </button>`
            : nothing
        }
      </div>
      <ul class="mistakes" aria-labelledby="mistakes">
        ${repeat(
          open,
          (mistake) => mistake,
          (mistake) => this.renderOpen(mistake, steps.get(mistake) ?? [], report),
        )}
        ${gone.map(
          ({ mistake, isFixed }) =>
            html`<li class=${isFixed ? "fixed" : "hidden"} data-mistake=${mistake}>
              ${this.renderLetter(mistake)}
              <p>
                <b>${strings.text(isFixed ? "tutor-fixed" : "tutor-gone")}</b>
                ${isFixed || steps.has(mistake) ? strings.text(`mistake-${mistake}`) : nothing}
              </p>
            </li>`,
        )}
      </ul>`;
  }

  /** Which mistakes break a requirement, and what else each of them breaks. */
  renderCauses({ id, mistakes }: RequirementResult, report: Report): unknown {
    const { strings } = this;
    if (mistakes.length === 0)
      return report.mistakes.length ? html`<p class="cause">${strings.text("tutor-no-cause")}</p>` : nothing;
    return mistakes.map((mistake) => {
      const others = brokenBy(mistake, report).filter((other) => other !== id);
      const names = others.map((other) => `“${strings.text(`requirement-${other}`)}”`);
      return html`<p class="cause">
        ${strings.text("tutor-cause", {
          letter: this.letter(mistake),
          count: others.length,
          others: new Intl.ListFormat(strings.language).format(names),
        })}
      </p>`;
    });
  }

  private open({ mistakes, status }: Report): string[] {
    return mistakes.length === 0 && status === "fail" ? [OTHER] : mistakes;
  }

  /** A copy of the course may leave hints out. */
  private hintsFor(mistake: string): { step: Step; id: string }[] {
    const owner = this.strings.has(`hint-${mistake}-where`) ? mistake : OTHER;
    const hints = HINT_STEPS.map((step) => ({ step, id: `hint-${owner}-${step}` }));
    return hints.filter(({ id }) => this.strings.has(id));
  }

  private letter(mistake: string): string {
    return this.letters.get(mistake) ?? "?";
  }

  private renderLetter(mistake: string): unknown {
    return html`<span class="letter" id="letter-${mistake}">${this.letter(mistake)}</span>`;
  }

  private renderOpen(mistake: string, taken: string[], report: Report): unknown {
    const { strings } = this;
    const hints = this.hintsFor(mistake);
    const shown = hints.filter(({ step }) => taken.includes(step));
    const next = hints.find(({ step }) => !taken.includes(step));
    const name =
      mistake === OTHER
        ? strings.text("tutor-unknown-detail")
        : taken.length
          ? strings.text(`mistake-${mistake}`)
          : strings.text("tutor-breaks", { count: brokenBy(mistake, report).length });
    return html`<li class=${taken.length || mistake === OTHER ? "named" : "unnamed"} data-mistake=${mistake}>
      ${this.renderLetter(mistake)}
      <p id="${mistake}-name" tabindex="-1">${name}</p>
      ${shown.map(
        ({ step, id }) =>
          html`<p class="hint ${step}" id="${mistake}-${step}" tabindex="-1">
            <b>${strings.text(`tutor-hint-${step}`)}</b> <span>${strings.text(id)}</span>
          </p>`,
      )}
      ${
        next
          ? html`<button aria-describedby="letter-${mistake}" @click=${() => this.take([mistake], next.step)}>
              ${strings.text("tutor-hint", { number: shown.length + 1, total: hints.length })}
            </button>`
          : nothing
      }
    </li>`;
  }

  /** The focus moves to what was asked for, so that it is read out, and the button may go. */
  private async take(mistakes: string[], step: Step): Promise<void> {
    for (const mistake of mistakes) this.help.take(mistake, step);
    await this.host.updateComplete;
    this.host.shadowRoot?.getElementById(`${mistakes[0] ?? ""}-${step}`)?.focus();
  }
}
