// Each finding: its headline, figures, sentences and charts.

import { max } from "d3-array";
import { html, nothing } from "lit";
import type { Finding, Message, SpreadChart, Swing } from "#tools";
import type { Strings } from "../../base/strings.ts";
import { Chart } from "../../draw/chart.ts";
import { paint } from "../../draw/paint.ts";
import type { Painter } from "../../draw/painter.ts";

/** So that colour is never the only sign of which line is which. */
const DASHES = [[], [6, 4], [1, 4], [8, 4, 1, 4]];

function drawSpread(painter: Painter, { xs, lines, rule, band }: SpreadChart, strings: Strings): void {
  const highest = Math.max(max(lines, ({ high }) => max(high)) ?? 0, rule?.[0] ?? 0);
  const label = (value: number) => strings.number(value);
  const chart = new Chart(
    painter,
    { min: xs[0], max: xs.at(-1) ?? 1, label },
    { max: highest * 1.2 || 1, label },
  );
  if (band) chart.band(band[0], band[1], strings.say(band[2]));
  const edge = (ys: number[]) => xs.map((x, index) => [chart.x(x), chart.y(ys[index] ?? 0)] as const);
  lines.forEach(({ tone, low, middle, high }, index) => {
    painter.fill(tone, 0.2, (path) => {
      for (const [x, y] of [...edge(high), ...edge(low).reverse()]) path.lineTo(x, y);
    });
    chart.line(xs, middle, tone, { dash: DASHES[index], width: 2 });
  });
  if (!rule) return;
  // Named on the right, as the band and the lines' peaks are on the left.
  chart.rule(rule[0], "");
  painter.text(strings.say(rule[1]), chart.plot.right, chart.y(rule[0]) - 8, {
    size: 11,
    align: "right",
    halo: true,
  });
}

function renderNumbers({ across, up, xs, lines }: SpreadChart, strings: Strings) {
  const cell = (values: number[], index: number) => strings.number(values[index] ?? 0, 1);
  const row = (x: number, index: number) =>
    html`<tr>
      <td class="number">${strings.number(x)}</td>
      ${lines.map(
        ({ low, middle, high }) =>
          html`<td class="number">${cell(middle, index)} (${cell(low, index)}–${cell(high, index)})</td>`,
      )}
    </tr>`;
  return html`<details>
    <summary>${strings.text("service-numbers")}</summary>
    <div class="table" role="group" tabindex="0" aria-label=${strings.say(up)}>
      <table>
        <tr>
          ${[across, ...lines.map(({ label }) => label)].map(
            (heading) => html`<th scope="col" class="number">${strings.say(heading)}</th>`,
          )}
        </tr>
        ${xs.map(row)}
      </table>
    </div>
  </details>`;
}

function renderChart(chart: SpreadChart, strings: Strings) {
  const { up, across, lines } = chart;
  return html`<figure>
    <figcaption>${strings.say(up)}</figcaption>
    <ul class="legend">
      ${lines.map(
        ({ label, tone }, index) =>
          html`<li>
            <svg viewBox="0 0 24 4" aria-hidden="true" .style="stroke: var(--${tone})">
              <path d="M1 2h22" stroke-dasharray=${DASHES[index]?.join(" ") ?? ""} /></svg
            >${strings.say(label)}
          </li>`,
      )}
    </ul>
    <canvas
      role="img"
      aria-label=${strings.text("service-chart", { up, across })}
      ${paint((painter) => drawSpread(painter, chart, strings))}
    ></canvas>
    <small class="across">${strings.say(across)}</small>
    ${renderNumbers(chart, strings)}
  </figure>`;
}

function renderSwings(swings: Swing[], strings: Strings) {
  const reach = Math.max(1, ...swings.flatMap(({ lower, higher }) => [lower, higher].map(Math.abs)));
  const percent = new Intl.NumberFormat(strings.language, { style: "percent", signDisplay: "exceptZero" });
  const bar = (side: "lower" | "higher", value: number) =>
    html`<dd class="${side} ${value < 0 ? "falls" : ""}" .style="--share: ${Math.abs(value) / reach}">
      <span class="visually-hidden">${strings.text(`service-${side}`)}</span>
      <span>${percent.format(value / 100)}</span>
    </dd>`;
  return html`<figure>
    <ul class="legend" aria-hidden="true">
      <li class="lower">${strings.text("service-lower")}</li>
      <li class="higher">${strings.text("service-higher")}</li>
    </ul>
    <dl class="swings">
      ${swings.map(
        ({ label, lower, higher }) =>
          html`<div>
            <dt>${strings.say(label)}</dt>
            ${bar("lower", lower)} ${bar("higher", higher)}
          </div>`,
      )}
    </dl>
  </figure>`;
}

/** The median is large, and the spread that follows it is small. */
function renderValue(value: Message, strings: Strings) {
  const [large, ...rest] = strings.say(value).split(/(?=\()/);
  return html`${large}<small>${rest}</small>`;
}

export function renderFinding(
  { id, headline, figures, sentences, charts, swings }: Finding,
  strings: Strings,
) {
  return html`<section class="card finding" aria-labelledby="finding-${id}">
    <p class="eyebrow">${strings.text(`service-finding-${id}`)}</p>
    <h2 id="finding-${id}">${strings.say(headline)}</h2>
    <dl class="figures" ?hidden=${!figures.length}>
      ${figures.map(
        ([label, value]) =>
          html`<div>
            <dt>${strings.say(label)}</dt>
            <dd>${renderValue(value, strings)}</dd>
          </div>`,
      )}
    </dl>
    ${sentences.map((sentence) => html`<p class="sentence">${strings.say(sentence)}</p>`)}
    <div class="charts">
      ${charts.map((chart) => renderChart(chart, strings))}
      ${swings.length ? renderSwings(swings, strings) : nothing}
    </div>
  </section>`;
}
