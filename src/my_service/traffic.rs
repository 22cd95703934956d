//! The traffic on which today's settings are compared with the protected ones.

use super::model::{MOST_LOAD, Model, Tuning};
use super::wording::seconds;
use super::{RecordedTraffic, ServiceEntries};
use crate::message::Message;
use crate::sim::scenario::{Arrivals, MAX_SECONDS};
use crate::sim::{Scenario, text};

/// These two are in the model's units of time.
const OVERLOAD: (f64, f64) = (3.0, 9.0);
const LONGEST_STRETCH: f64 = 180.0;
const MOST_ROWS: usize = 2000;
/// Up to this many attempts, a scenario is exported at full size: the engine holds a million at once.
const MOST_EXPORTED: f64 = 900_000.0;

/// The busiest part of a recording that there is time to simulate.
pub struct Stretch {
    traffic: RecordedTraffic,
    pub seconds: f64,
    pub note: Message,
}

impl Stretch {
    pub fn busiest(model: &Model, recorded: &RecordedTraffic) -> Self {
        let RecordedTraffic { step_seconds, per_second: rates } = recorded;
        let longest = (LONGEST_STRETCH * model.unit).min(MAX_SECONDS);
        let rows = ((longest / step_seconds).round() as usize).clamp(1, MOST_ROWS.min(rates.len()));
        let mut gain = 0.0;
        let mut best = 0.0;
        let mut first = 0;
        for (left, (leaving, entering)) in rates.iter().zip(&rates[rows..]).enumerate() {
            gain += entering - leaving;
            if gain > best {
                (best, first) = (gain, left + 1);
            }
        }
        let length = (rows as f64 * step_seconds).min(longest);
        let is_whole = length >= rates.len() as f64 * step_seconds;
        let note = Message::new(if is_whole { "advice-recording-whole" } else { "advice-recording-cut" })
            .with("length", seconds(length))
            .with("from", seconds(first as f64 * step_seconds));
        let traffic =
            RecordedTraffic { step_seconds: *step_seconds, per_second: rates[first..first + rows].to_vec() };
        Self { traffic, seconds: length, note }
    }

    pub fn scenario(&self, model: &Model, settings: Tuning) -> Scenario {
        let per_second = self.traffic.per_second.iter().map(|&rate| model.scaled(rate)).collect();
        model.scenario(
            settings,
            self.seconds,
            Arrivals::Series { step_seconds: self.traffic.step_seconds, per_second },
        )
    }
}

/// In seconds.
pub fn overload_window(model: &Model) -> (f64, f64) {
    (OVERLOAD.0 * model.unit, OVERLOAD.1 * model.unit)
}

/// The usual load, then twice the capacity, then the usual load again.
pub fn overload(model: &Model, settings: Tuning, usual: f64) -> Scenario {
    model.spike(settings, usual, 2.0 * model.capacity, overload_window(model))
}

/// The model to export, which is at full size if a browser can run that.
pub fn exported_model(model: &Model, entries: &ServiceEntries, stretch: Option<&Stretch>) -> Model {
    let (seconds, rate) = match stretch {
        Some(stretch) => (stretch.seconds, entries.peak.min(MOST_LOAD * model.capacity)),
        None => (overload(model, model.today, entries.usual).seconds, 1.3 * model.capacity),
    };
    let is_small = seconds * rate * model.today.attempts <= MOST_EXPORTED && model.capacity <= 1e6;
    if is_small { model.at_full_size(entries) } else { *model }
}

pub fn export(model: &Model, settings: Tuning, usual: f64, stretch: Option<&Stretch>) -> String {
    text::write(
        &stretch
            .map_or_else(|| overload(model, settings, usual), |stretch| stretch.scenario(model, settings)),
    )
}
