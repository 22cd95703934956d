// Several runs of one system, drawn to one scale with the labs' own pictures.

import { html } from "lit";
import type { HerdPicture } from "#lesson";
import type { Load, ServerPicture } from "#tools";
import { Chart } from "../../draw/chart.ts";
import { drawFlow, flowLegend } from "../../draw/flow.ts";
import { laneCanvas } from "../../draw/lanes.ts";
import type { Moment } from "../../draw/moment.ts";
import { paint } from "../../draw/paint.ts";
import type { Painter, Tone } from "../../draw/painter.ts";
import { once } from "../../draw/so-far.ts";
import { renderHerd } from "../../lab/views/herd.ts";

export interface Contender {
  /** The id of its name. */
  name: string;
  load: Load;
}

interface ServerLane extends ServerPicture {
  name: string;
}

/** Dots keep their size from one run to the next, unless more than this many wait. */
const LEAST_ROOM = 60;
/** The model's line is dashed, since the learner's should come to lie under it. */
const LINES: Record<string, { tone: Tone; dash?: number[] }> = {
  "load-starter": { tone: "ink-soft" },
  "load-own": { tone: "accent" },
  "load-model": { tone: "ink", dash: [2, 5] },
};

const herdOf = once((contenders: Contender[]): HerdPicture | undefined => {
  const herds = contenders.flatMap(({ name, load: { picture } }) =>
    "herd" in picture ? { name, ...picture.herd } : [],
  );
  const lanes = herds.flatMap(({ name, lanes }) => lanes.map((lane) => ({ ...lane, name })));
  return herds[0] && { ...herds[0], lanes, tallest: Math.max(...herds.map(({ tallest }) => tallest)) };
});

const serversOf = once((contenders: Contender[]): ServerLane[] =>
  contenders.flatMap(({ name, load: { picture } }) =>
    "server" in picture ? { name, ...picture.server } : [],
  ),
);

export function renderPicture(moment: Moment<Contender[]>): unknown {
  const herd = herdOf(moment.picture);
  return herd
    ? renderHerd({ ...moment, picture: herd }, "load-herd")
    : renderServers({ ...moment, picture: serversOf(moment.picture) });
}

function renderServers(moment: Moment<ServerLane[]>): unknown {
  const { picture: servers, strings } = moment;
  const room = Math.max(LEAST_ROOM, ...servers.flatMap(({ lane }) => Math.max(...lane.queued)));
  const flows = servers.map(({ name, lane, workers, places, timeout }) => {
    const title = strings.text(name);
    // A bound is drawn only where the code keeps to it.
    const capacity = places !== undefined && Math.max(...lane.queued) <= places ? places : undefined;
    return laneCanvas(moment, lane, title, (painter) =>
      drawFlow(painter, moment, { lane, title, workers, timeout, room, capacity }),
    );
  });
  const chart = (title: string, seriesOf: (server: ServerLane) => Float64Array) =>
    html`<canvas
      aria-hidden="true"
      ${paint((painter) => drawChart(painter, moment, title, seriesOf))}
    ></canvas>`;
  return html`${flows}
    <div class="key">${flowLegend(strings)}</div>
    <div class="charts">
      ${chart("chart-served", ({ lane }) => lane.served)} ${chart("load-telling", ({ telling }) => telling)}
    </div>`;
}

function drawChart(
  painter: Painter,
  { picture: servers, now, end, strings }: Moment<ServerLane[]>,
  title: string,
  seriesOf: (server: ServerLane) => Float64Array,
): void {
  const max = 1.15 * Math.max(1, ...servers.map((server) => Math.max(...seriesOf(server))));
  const chart = new Chart(
    painter,
    { max: end, label: (value) => strings.text("unit-s", { value }) },
    { max, label: (value) => strings.number(value), title: strings.text(title) },
  );
  if (servers[0]) chart.band(servers[0].from, servers[0].to, strings.text("load-rush"));
  for (const server of servers) {
    const { tone = "ink", dash } = LINES[server.name] ?? {};
    chart.line(server.lane.times, seriesOf(server), tone, {
      until: now,
      dash,
      label: strings.text(server.name),
    });
  }
  chart.finish();
}
