//! Whether an overload outlasts its trigger, and the smallest trigger that does it.

use super::model::{MOST_LOAD, Model, RUN, Tuning};
use super::runs::{Runs, SEEDS, answered, each, threshold, time_chart};
use super::wording::{Spread, count, figure, seconds};
use super::{Finding, SpreadLine};
use crate::lab::Halt;
use crate::message::{Argument, Message};
use crate::sim::Scenario;
use crate::sim::scenario::{Event, Window};

/// These three are in the model's units of time.
const START: f64 = 2.0;
const SPIKE: f64 = 3.0;
const LONGEST_OUTAGE: f64 = 6.0;

/// The workers stall, and the queue goes on filling.
fn outage(model: &Model, settings: Tuning, usual: f64, for_seconds: f64) -> Scenario {
    let pause = Event::Pause(Window { at_seconds: START * model.unit, for_seconds, ..Window::default() });
    Scenario { events: vec![pause], ..model.steady(settings, usual, RUN) }
}

/// Most requests still fail at the end, and attempts come too fast for the backlog ever to drain.
fn is_stuck(
    runs: &mut Runs,
    model: &Model,
    usual: f64,
    scenario: &Scenario,
    seed: u64,
) -> Result<bool, Halt> {
    if usual * model.today.attempts <= model.capacity {
        return Ok(false);
    }
    let end = runs.ending(scenario, seed, 0.8)?;
    Ok(answered(&end) < model.idle_share() / 2.0 && end.load_per_second() * model.scale > model.capacity)
}

pub fn recovers(runs: &mut Runs, model: &Model, settings: Tuning, usual: f64) -> Result<bool, Halt> {
    let scenario = outage(model, settings, usual, LONGEST_OUTAGE * model.unit);
    Ok(!each(&SEEDS, |seed| is_stuck(runs, model, usual, &scenario, seed))?.contains(&true))
}

struct Upset<'a> {
    /// Of its figure, and of its band in the chart.
    labels: (&'static str, &'static str),
    sizes: (f64, f64),
    show: fn(f64) -> Argument,
    scenario: &'a dyn Fn(f64) -> Scenario,
    lasts: &'a dyn Fn(f64) -> f64,
}

impl Upset<'_> {
    /// Adds its figure and its chart, and says whether any seed got stuck.
    fn try_on(
        &self,
        runs: &mut Runs,
        model: &Model,
        usual: f64,
        finding: &mut Finding,
    ) -> Result<bool, Halt> {
        let (least, most) = self.sizes;
        let smallest = each(&SEEDS, |seed| {
            threshold(least, most, |size| is_stuck(runs, model, usual, &(self.scenario)(size), seed))
        })?;
        let found: Vec<f64> = smallest.into_iter().flatten().collect();
        let seeds = found.len();
        let spread = (seeds > 0).then(|| Spread::of(found));
        let value = match spread {
            None => Message::new("advice-none-up-to").with("most", (self.show)(most)).into(),
            Some(spread) if seeds == SEEDS.len() => spread.shown(self.show),
            Some(spread) => Message::new("advice-on-some-seeds")
                .with("value", spread.shown(self.show))
                .with("seeds", seeds)
                .into(),
        };
        finding.figures.push(figure(self.labels.0, value));
        let drawn = match spread {
            Some(spread) => vec![(spread.high, "timed-out"), ((least + spread.low) / 2.0, "served")],
            None => vec![(most, "served")],
        };
        let mut chart = time_chart(model, RUN * model.unit);
        let start = START * model.unit;
        chart.band = Some((start, start + (self.lasts)(drawn[0].0), Message::new(self.labels.1)));
        for (size, tone) in drawn {
            let label = Message::new("advice-trigger-of")
                .with("trigger", Message::new(self.labels.1))
                .with("size", (self.show)(size));
            chart.lines.push(SpreadLine::new(label, tone, &runs.timeline(model, &(self.scenario)(size))?));
        }
        finding.charts.push(chart);
        Ok(seeds > 0)
    }
}

pub fn storm(runs: &mut Runs, model: &Model, usual: f64) -> Result<Finding, Halt> {
    let mut finding = Finding::new("storm", Message::new("advice-storm-unprovoked"));
    let calm = model.steady(model.today, usual, RUN);
    let unprovoked = each(&SEEDS, |seed| is_stuck(runs, model, usual, &calm, seed))?;
    let unprovoked = unprovoked.into_iter().filter(|&is_stuck| is_stuck).count();
    if unprovoked > 0 {
        let mut chart = time_chart(model, calm.seconds);
        chart.lines.push(SpreadLine::new(
            Message::new("advice-today"),
            "timed-out",
            &runs.timeline(model, &calm)?,
        ));
        finding.charts.push(chart);
        finding.sentences.push(Message::new("advice-storm-seeds").with("seeds", unprovoked));
    } else {
        let rate = |rate| Message::new("advice-rate").with("value", count(rate)).into();
        let stall = Upset {
            labels: ("advice-smallest-outage", "advice-outage"),
            sizes: (model.timeout_ms / 1e3 / 50.0, LONGEST_OUTAGE * model.unit),
            show: seconds,
            scenario: &|length| outage(model, model.today, usual, length),
            lasts: &|length| length,
        };
        let spike = Upset {
            labels: ("advice-smallest-spike", "advice-spike"),
            sizes: (usual, MOST_LOAD * model.capacity),
            show: rate,
            scenario: &|peak| {
                model.spike(model.today, usual, peak, (START * model.unit, (START + SPIKE) * model.unit))
            },
            lasts: &|_| SPIKE * model.unit,
        };
        let outlasts = stall.try_on(runs, model, usual, &mut finding)?
            | spike.try_on(runs, model, usual, &mut finding)?;
        finding.headline =
            Message::new(if outlasts { "advice-storm-outlasts" } else { "advice-storm-passes" });
        finding.sentences.push(Message::new("advice-triggers").with("spike", seconds(SPIKE * model.unit)));
    }
    let most = usual * model.today.attempts;
    let id = if most > model.capacity { "advice-retries-exceed" } else { "advice-retries-fit" };
    finding
        .sentences
        .push(Message::new(id).with("most", count(most)).with("capacity", count(model.capacity)));
    if most <= model.capacity && model.today.queue.is_none() {
        let drain = seconds(usual / (model.capacity - usual));
        finding.sentences.push(Message::new("advice-drains-slowly").with("drain", drain));
    }
    Ok(finding)
}
