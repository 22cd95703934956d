import { html } from "lit";
import type { Payoff } from "#tools";
import { Chart } from "../../draw/chart.ts";
import { paint } from "../../draw/paint.ts";
import type { Painter } from "../../draw/painter.ts";
import type { Strings } from "../../base/strings.ts";

export function renderPayoff({ times, starter, repaired, verdict }: Payoff, strings: Strings): unknown {
  function draw(painter: Painter) {
    const chart = new Chart(
      painter,
      { max: times.at(-1) ?? 1, label: (value) => strings.text("unit-s", { value }) },
      {
        max: Math.max(1, ...starter, ...repaired),
        label: (value) => strings.number(value),
        title: strings.text("tutor-goodput"),
      },
    );
    chart.line(times, repaired, "served", { wash: true });
    chart.line(times, starter, "rejected", { dash: [4, 4] });
  }
  return html`<div class="panel payoff">
    <strong>${strings.text("tutor-payoff")}</strong>
    <canvas
      class="picture"
      role="img"
      aria-label=${strings.text("tutor-payoff-picture")}
      ${paint(draw)}
    ></canvas>
    <ul class="legend">
      <li class="starter">${strings.text("tutor-starter")}</li>
      <li class="repaired">${strings.text("tutor-repaired")}</li>
    </ul>
    <p>${strings.say(verdict)}</p>
    <p class="rule">${strings.text("tutor-payoff-method")}</p>
  </div>`;
}
