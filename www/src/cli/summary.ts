import type { FlowSummary, LatencySummary, Summary } from "#tools";
import type { Strings } from "../base/strings.ts";
import { inert } from "./terminal.ts";

/** The first row is the heading. A table with no other rows is left out. */
type Table = string[][];

const OUTCOMES = ["offered", "completed", "rejected", "timed_out", "failed"] as const;
const LATENCIES = ["mean", "p50", "p95", "p99", "p999", "max"] as const;
const BAR_WIDTH = 20;

/** A run's summary as lines for a terminal. */
export function describe(summary: Summary, strings: Strings): string[] {
  const cells = new Cells(strings);
  const { seconds, seed, goodput_per_second, completed, offered } = summary;
  const tables = [requests, rates, latency, work, rejections, clients, layers, periods];
  return [
    strings.text("summary-title", { length: cells.seconds(seconds), seed: String(seed) }),
    strings.text("summary-verdict", { goodput: cells.amount(goodput_per_second), completed, offered }),
    ...tables.flatMap((table) => layOut(table(summary, cells))),
  ];
}

class Cells {
  constructor(readonly strings: Strings) {}

  label = (name: string) => this.strings.text(`summary-${name.replace("_", "-")}`);
  labels = (...names: string[]) => names.map(this.label);
  count = (value: number) => this.strings.number(value, 0);
  /** Three digits at least, so that a small rate is not shown as none. */
  amount = (value: number) =>
    value < 100
      ? value.toLocaleString(this.strings.language, { maximumSignificantDigits: 3 })
      : this.count(value);
  time = (ms: number | null) => (ms === null ? this.label("none") : this.strings.duration(ms));
  /** In the unit of the scenario's own times, however many. */
  seconds = (value: number) => this.strings.text("unit-s", { value: this.amount(value) });
  share = (part: number, whole = 1) =>
    whole === 0
      ? this.label("none")
      : (part / whole).toLocaleString(this.strings.language, { style: "percent", minimumFractionDigits: 1 });
}

function requests(summary: Summary, { label, labels, count, share }: Cells): Table {
  const rows = [...OUTCOMES, "in_flight" as const].map((outcome) => {
    return [label(outcome), count(summary[outcome]), share(summary[outcome], summary.offered)];
  });
  return [labels("requests", "count", "share"), ...rows];
}

function rates(summary: Summary, { label, labels, amount }: Cells): Table {
  const names = ["offered", "load", "throughput", "goodput"] as const;
  const rows = names.map((name) => [label(`rate-${name}`), amount(summary[`${name}_per_second`])]);
  return [labels("rates"), ...rows];
}

function latency(summary: Summary, { label, labels, time }: Cells): Table {
  const row = (name: string, figures: LatencySummary) =>
    figures.mean === null ? [] : [[label(name), ...LATENCIES.map((figure) => time(figures[figure]))]];
  return [
    labels("latency", ...LATENCIES),
    ...row("completed", summary.latency_ms),
    ...row("rejected", summary.rejected_latency_ms),
  ];
}

function work(summary: Summary, { label, labels, seconds, share }: Cells): Table {
  return [
    labels("work"),
    [label("useful"), seconds(summary.useful_work_seconds)],
    [label("wasted"), seconds(summary.wasted_work_seconds), share(summary.wasted_share)],
    ...(summary.overhead_seconds > 0 ? [[label("overhead"), seconds(summary.overhead_seconds)]] : []),
  ];
}

function rejections(summary: Summary, { strings, label, labels, count }: Cells): Table {
  const rows = Object.entries(summary.rejections).flatMap(([reason, total]) => [
    [strings.text(`summary-reason-${reason}`), count(total)],
    ...flows(summary).flatMap(({ name, rejections: { [reason]: own } }) =>
      own ? [[`  ${name}`, count(own)]] : [],
    ),
  ]);
  if (summary.false_positives > 0) rows.push([label("false-positives"), count(summary.false_positives)]);
  return [labels("rejections"), ...rows];
}

/** Each client, then its operations. One that is alone is left out, as it only repeats the total above it. */
function flows({ clients }: Summary): FlowSummary[] {
  const rows = clients.flatMap((client) => {
    const operations = client.operations.length > 1 ? client.operations : [];
    return [client, ...operations.map((operation) => ({ ...operation, name: `  ${operation.name}` }))];
  });
  return rows.length > 1 ? rows : [];
}

function clients(summary: Summary, { labels, count, time }: Cells): Table {
  const rows = flows(summary).map((flow) => {
    return [flow.name, ...OUTCOMES.map((outcome) => count(flow[outcome])), time(flow.mean_latency_ms)];
  });
  return [labels("clients", ...OUTCOMES, "mean-latency"), ...rows];
}

function layers(summary: Summary, { labels, count, amount, share, time }: Cells): Table {
  const counts = ["attempts", "retries", "hedges", "late"] as const;
  const rows = summary.layers.map((layer, index) => [
    String(index),
    ...counts.map((name) => count(layer[name])),
    share(layer.utilisation),
    amount(layer.mean_queue_depth),
    count(layer.peak_queue_depth),
    time(layer.mean_wait_ms),
  ]);
  return [labels("layers", ...counts, "busy", "mean-queue", "peak-queue", "mean-wait"), ...rows];
}

function periods(summary: Summary, { labels, count, amount, time, seconds }: Cells): Table {
  const highest = Math.max(...summary.periods.map((period) => period.goodput_per_second)) || 1;
  const rows = summary.periods.map((period) => {
    const longest = period.layers.reduce((one, next) => (next.queue_depth > one.queue_depth ? next : one));
    return [
      seconds(period.from_seconds + period.seconds),
      count(longest.queue_depth),
      time(longest.queue_depth > 0 ? longest.queue_age_ms : null),
      time(period.latency_ms.p99),
      amount(period.load_per_second),
      amount(period.goodput_per_second),
      "▇".repeat(Math.round((period.goodput_per_second / highest) * BAR_WIDTH)).padEnd(BAR_WIDTH),
    ];
  });
  return [labels("periods", "queue", "queue-age", "p99", "load", "goodput"), ...rows];
}

/** Names on the left, and figures aligned on the right. */
function layOut(table: Table): string[] {
  if (table.length < 2) return [];
  // Escaped here, since an escape is wider than what it stands for.
  const rows = table.map(([name = "", ...figures], index) => [(index ? "  " : "") + inert(name), ...figures]);
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number) =>
    column ? cell.padStart(width(column)) : cell.padEnd(width(0));
  return ["", ...rows.map((row) => row.map(pad).join("  ").trimEnd())];
}
