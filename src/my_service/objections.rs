//! Entries that are out of range, or that contradict each other.

use super::model::Fit;
use super::wording::{ms, round};
use super::{Objection, ServiceEntries};
use crate::message::Message;
use crate::sim::scenario::MAX_SECONDS;

const MAX_RATE: f64 = 1e6;
/// Of p99 to p50.
const MAX_TAIL: f64 = 1000.0;
const MAX_ROWS: usize = 1_000_000;

fn unless(is_fine: bool, fields: &[&'static str], message: Message) -> Result<(), Objection> {
    if is_fine { Ok(()) } else { Err(Objection { fields: fields.to_vec(), message }) }
}

pub fn check(entries: &ServiceEntries) -> Result<(), Objection> {
    check_ranges(entries)?;
    let &ServiceEntries { usual, peak, workers, p50_ms, p99_ms, timeout_ms, .. } = entries;
    let latencies = |id| Message::new(id).with("p50", ms(p50_ms)).with("p99", ms(p99_ms));
    unless(p99_ms >= p50_ms, &["p99Ms", "p50Ms"], latencies("advice-p99-under-p50"))?;
    let tail = latencies("advice-tail-too-long").with("most", MAX_TAIL);
    unless(p99_ms <= p50_ms * MAX_TAIL, &["p99Ms", "p50Ms"], tail)?;
    let impatient = latencies("advice-timeout-under-p50").with("timeout", ms(timeout_ms));
    unless(timeout_ms >= p50_ms, &["timeoutMs", "p50Ms"], impatient)?;
    let rates = |id| Message::new(id).with("usual", usual).with("peak", peak);
    unless(peak >= usual, &["peak", "usual"], rates("advice-peak-under-usual"))?;
    let mean = Fit::new(p50_ms, p99_ms).mean_ms;
    let capacity = workers * 1e3 / mean;
    let overloaded = rates("advice-usual-over-capacity")
        .with("capacity", round(capacity))
        .with("mean", ms(mean))
        .with("needed", (usual * mean / 1e3).floor() + 1.0);
    unless(usual < capacity, &["usual", "workers"], overloaded)
}

fn check_ranges(entries: &ServiceEntries) -> Result<(), Objection> {
    let number = "advice-range";
    let whole = "advice-range-whole";
    for (field, label, value, least, most, id) in [
        ("usual", "advice-input-usual", entries.usual, 0.01, MAX_RATE, number),
        ("peak", "advice-input-peak", entries.peak, 0.01, MAX_RATE, number),
        ("workers", "advice-input-workers", entries.workers, 1.0, 1e6, whole),
        ("p50Ms", "advice-input-p50", entries.p50_ms, 0.01, 60e3, "advice-range-ms"),
        ("p99Ms", "advice-input-p99", entries.p99_ms, 0.01, 600e3, "advice-range-ms"),
        ("timeoutMs", "advice-input-timeout", entries.timeout_ms, 1.0, 600e3, "advice-range-ms"),
        ("attempts", "advice-input-attempts", entries.attempts, 1.0, 20.0, whole),
        ("backoffMs", "advice-input-backoff", entries.backoff_ms, 0.0, 600e3, "advice-range-ms"),
        ("layers", "advice-input-layers", entries.layers, 1.0, 10.0, whole),
        ("queue", "advice-input-queue", entries.queue.unwrap_or(0.0), 0.0, 1e7, whole),
    ] {
        let is_fine = (least..=most).contains(&value) && (id != whole || value.fract() == 0.0);
        let message = Message::new(id).with("input", Message::new(label));
        unless(is_fine, &[field], message.with("least", least).with("most", most))?;
    }
    let is_usable = entries.recorded.as_ref().is_none_or(|recorded| {
        (0.001..=MAX_SECONDS).contains(&recorded.step_seconds)
            && (1..=MAX_ROWS).contains(&recorded.per_second.len())
            && recorded.per_second.iter().all(|rate| (0.0..=MAX_RATE).contains(rate))
    });
    let unusable = Message::new("advice-range-recorded").with("rows", MAX_ROWS).with("most", MAX_RATE);
    unless(is_usable, &["recorded"], unusable)
}
