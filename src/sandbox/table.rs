//! Both runs' figures in one table. They are read from the published summary, so they are the command line's.

use serde_json::Value;

use crate::lab::Table;
use crate::message::{Argument, Message};
use crate::sim::Reason;

/// A row's label, and where a summary has its figure.
type Figure = (&'static str, &'static str);

const TOTALS: &[Figure] = &[
    ("figure-offered", "/offered"),
    ("figure-completed", "/completed"),
    ("figure-rejected", "/rejected"),
    ("figure-timed-out", "/timed_out"),
    ("figure-failed", "/failed"),
    ("figure-in-flight", "/in_flight"),
    ("figure-load", "/load_per_second"),
    ("figure-throughput", "/throughput_per_second"),
    ("figure-goodput", "/goodput_per_second"),
    ("figure-mean", "/latency_ms/mean"),
    ("figure-p50", "/latency_ms/p50"),
    ("figure-p95", "/latency_ms/p95"),
    ("figure-p99", "/latency_ms/p99"),
    ("figure-p999", "/latency_ms/p999"),
    ("figure-max", "/latency_ms/max"),
    ("figure-useful", "/useful_work_seconds"),
    ("figure-wasted", "/wasted_work_seconds"),
];
const OF_A_LAYER: &[Figure] = &[
    ("figure-attempts", "/attempts"),
    ("figure-retries", "/retries"),
    ("figure-hedges", "/hedges"),
    ("figure-late", "/late"),
    ("figure-busy", "/utilisation"),
    ("figure-peak-queue", "/peak_queue_depth"),
    ("figure-mean-wait", "/mean_wait_ms"),
];
const OF_A_FLOW: &[Figure] = &[
    ("figure-flow-offered", "/offered"),
    ("figure-flow-completed", "/completed"),
    ("figure-flow-mean", "/mean_latency_ms"),
];

type Pair<'a> = [Option<&'a Value>; 2];

/// A run that was stopped has no summary, and its column is left blank.
pub(super) fn of(summaries: Pair) -> Table {
    let mut rows: Vec<_> = rows_of(summaries, TOTALS, &|label| label).collect();
    for reason in Reason::ALL.map(Reason::name) {
        let counts = summaries.map(|summary| Some(summary?["rejections"][reason].as_f64().unwrap_or(0.0)));
        if counts.iter().flatten().any(|&count| count > 0.0) {
            rows.push(row(Message::new("figure-rejections").with("reason", reason), counts));
        }
    }
    for layer in 0_usize.. {
        let layers = summaries.map(|summary| summary?["layers"].get(layer));
        if layers == [None, None] {
            break;
        }
        rows.extend(rows_of(layers, OF_A_LAYER, &|label| label.with("layer", layer)));
    }
    let flows = summaries.map(|summary| summary.map(flows).unwrap_or_default());
    let mut listed = Vec::new();
    for (name, _) in flows.iter().filter(|flows| flows.len() > 1).flatten() {
        if !listed.contains(&name) {
            listed.push(name);
            let pair = flows.each_ref().map(|flows| Some(flows.iter().find(|flow| flow.0 == *name)?.1));
            rows.extend(rows_of(pair, OF_A_FLOW, &|label| label.with("name", name.join(" / "))));
        }
    }
    Table { columns: &["figure", "sandbox-a", "sandbox-b"], rows }
}

/// Each client, and its operations if it has several.
fn flows(summary: &Value) -> Vec<(Vec<&str>, &Value)> {
    let mut flows = Vec::new();
    for client in summary["clients"].as_array().into_iter().flatten() {
        let name = client["name"].as_str().unwrap_or_default();
        flows.push((vec![name], client));
        for operation in client["operations"].as_array().filter(|all| all.len() > 1).into_iter().flatten() {
            flows.push((vec![name, operation["name"].as_str().unwrap_or_default()], operation));
        }
    }
    flows
}

fn rows_of(
    pair: Pair,
    figures: &[Figure],
    label: &dyn Fn(Message) -> Message,
) -> impl Iterator<Item = Vec<Argument>> {
    figures.iter().map(move |&(id, pointer)| {
        row(label(Message::new(id)), pair.map(|part| part?.pointer(pointer)?.as_f64()))
    })
}

fn row(label: Message, values: [Option<f64>; 2]) -> Vec<Argument> {
    let [a, b] =
        values.map(|value| value.map_or_else(|| Message::new("summary-none").into(), Argument::from));
    vec![label.into(), a, b]
}
