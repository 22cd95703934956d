//! Capacity, the load at which goodput tips, and which input moves that most.

use super::model::{Model, RUN};
use super::runs::{Runs, SEEDS, answered, each, threshold};
use super::search::under_double_load;
use super::wording::{Spread, count, figure, ms, percent};
use super::{Finding, ServiceEntries, SpreadChart, SpreadLine, Swing};
use crate::lab::Halt;
use crate::message::Message;

/// In capacities.
const LOADS: [f64; 9] = [0.0, 0.25, 0.5, 0.7, 0.85, 1.0, 1.2, 1.5, 2.0];
/// Goodput has tipped when it is under this share of what an idle service would answer.
const KEEPING_UP: f64 = 0.9;

/// Never over capacity, since a run may end before a slight excess has filled the queue.
fn tipping_load(runs: &mut Runs, model: &Model, seeds: &[u64]) -> Result<Spread, Halt> {
    let loads = each(seeds, |seed| {
        let tips = |load| {
            let figures = runs.ending(&model.steady(model.today, load, RUN), seed, 0.5)?;
            Ok(answered(&figures) < KEEPING_UP * model.idle_share())
        };
        Ok(threshold(model.capacity / 50.0, model.capacity, tips)?.unwrap_or(model.capacity))
    });
    loads.map(Spread::of)
}

pub fn capacity(runs: &mut Runs, model: &Model, usual: f64, peak: f64) -> Result<Finding, Halt> {
    let tipping = tipping_load(runs, model, &SEEDS)?;
    let loads = LOADS.map(|load| load * model.capacity);
    let curve = each(&loads, |load| {
        let scenario = model.steady(model.today, load, RUN);
        each(&SEEDS, |seed| Ok(runs.ending(&scenario, seed, 0.5)?.goodput_per_second() * model.scale))
            .map(Spread::of)
    })?;
    let id = if peak < tipping.middle { "advice-tips-above-peak" } else { "advice-tips-below-peak" };
    let headline = Message::new(id).with("tipping", count(tipping.middle)).with("peak", count(peak));
    let mut chart = SpreadChart::of_goodput("advice-axis-load", loads.to_vec(), model.capacity);
    chart.lines.push(SpreadLine::new(Message::new("advice-today"), "served", &curve));
    chart.band = Some((
        usual.min(2.0 * model.capacity),
        peak.min(2.0 * model.capacity),
        Message::new("advice-usual-to-peak"),
    ));
    let at_double = under_double_load(runs, model, model.today, &SEEDS)?.shown(percent);
    Ok(Finding {
        figures: vec![
            figure("advice-capacity-a-second", count(model.capacity)),
            figure("advice-tipping", tipping.shown(count)),
            figure("advice-headroom-usual", percent(1.0 - usual / model.capacity)),
            figure("advice-headroom-peak", percent(1.0 - peak / model.capacity)),
        ],
        sentences: vec![
            Message::new("advice-arithmetic")
                .with("mean", ms(model.fit.mean_ms))
                .with("capacity", count(model.capacity)),
            Message::new("advice-at-double").with("share", at_double),
        ],
        charts: vec![chart],
        ..Finding::new("capacity", headline)
    })
}

type Field = fn(&mut ServiceEntries) -> Option<&mut f64>;

/// Each with its label, and whether it is a whole number.
const INPUTS: [(&str, Field, bool); 6] = [
    ("advice-input-workers", |entries| Some(&mut entries.workers), true),
    ("advice-input-p50", |entries| Some(&mut entries.p50_ms), false),
    ("advice-input-p99", |entries| Some(&mut entries.p99_ms), false),
    ("advice-input-timeout", |entries| Some(&mut entries.timeout_ms), false),
    ("advice-input-attempts", |entries| Some(&mut entries.attempts), true),
    ("advice-input-queue", |entries| entries.queue.as_mut().filter(|places| **places > 0.0), true),
];

pub fn sensitivity(runs: &mut Runs, entries: &ServiceEntries) -> Result<Finding, Halt> {
    let mut tipping = |entries: &ServiceEntries| tipping_load(runs, &Model::new(entries), &SEEDS[..3]);
    let before = tipping(entries)?.middle;
    let mut swings = Vec::new();
    for (label, field, is_whole) in INPUTS {
        let mut changed = entries.clone();
        let Some(&mut value) = field(&mut changed) else { continue };
        let (step, least) = if is_whole { ((value / 5.0).round().max(1.0), 1.0) } else { (value / 5.0, 0.0) };
        let moves = each(&[(value - step).max(least), value + step], |value| {
            field(&mut changed).into_iter().for_each(|field| *field = value);
            Ok((100.0 * (tipping(&changed)?.middle / before - 1.0)).round() + 0.0)
        })?;
        swings.push(Swing { label: Message::new(label), lower: moves[0], higher: moves[1] });
    }
    let reach = |swing: &Swing| swing.lower.abs().max(swing.higher.abs());
    swings.sort_by(|a, b| reach(b).total_cmp(&reach(a)));
    let headline = Message::new("advice-most-sensitive")
        .with("input", swings[0].label.clone())
        .with("move", percent(reach(&swings[0]) / 100.0));
    Ok(Finding {
        sentences: vec![Message::new("advice-swings")],
        swings,
        ..Finding::new("sensitivity", headline)
    })
}
