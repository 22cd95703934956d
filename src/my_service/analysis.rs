//! The whole analysis, a slice at a time. Each slice starts from the top, and finds its earlier runs remembered.

use super::capacity::{capacity, sensitivity};
use super::model::{MOST_ATTEMPTS, MOST_LOAD, Model, RUN};
use super::protection::{Protection, protection};
use super::runs::Runs;
use super::search::{Search, search};
use super::storm::storm;
use super::traffic::{Stretch, export, exported_model};
use super::wording::{count, ms, seconds};
use super::{Advice, Objection, ServiceEntries, objections};
use crate::lab::Halt;
use crate::message::Message;

/// About as many as an analysis makes.
const EXPECTED_RUNS: f64 = 360.0;
/// Past this sigma, much of the mean lies in requests too rare for one run to meet.
const HEAVY_TAIL: f64 = 1.5;

pub struct Analysis {
    /// Without the recording, whose highest rate has raised `peak` if `is_peak_recorded`.
    entries: ServiceEntries,
    is_peak_recorded: bool,
    model: Model,
    stretch: Option<Stretch>,
    runs: Runs,
}

impl Analysis {
    pub fn new(mut entries: ServiceEntries) -> Result<Self, Objection> {
        objections::check(&entries)?;
        let model = Model::new(&entries);
        let recorded = entries.recorded.take();
        let entered = entries.peak;
        entries.peak =
            recorded.iter().flat_map(|recorded| &recorded.per_second).copied().fold(entered, f64::max);
        let stretch = recorded.map(|recorded| Stretch::busiest(&model, &recorded));
        Ok(Self { is_peak_recorded: entries.peak > entered, entries, model, stretch, runs: Runs::default() })
    }

    /// From 0 towards 1. How many runs a bisection needs is not known beforehand.
    pub fn progress(&self) -> f64 {
        libm::tanh(1.5 * f64::from(self.runs.count) / EXPECTED_RUNS)
    }

    /// Simulates for about `steps`, and returns the advice if that finishes it.
    pub fn advance(&mut self, steps: u64) -> Result<Option<Advice>, Message> {
        self.runs.count = 0;
        self.runs.bench.begin_slice(steps);
        match self.advise() {
            Ok(advice) => Ok(Some(advice)),
            Err(Halt::Paused) => Ok(None),
            Err(Halt::Failed(_)) => Err(Message::new("advice-too-large")),
        }
    }

    fn advise(&mut self) -> Result<Advice, Halt> {
        let Self { entries, model, runs, stretch, .. } = self;
        let stretch = stretch.as_ref();
        let capacity = capacity(runs, model, entries.usual, entries.peak)?;
        let storm = storm(runs, model, entries.usual)?;
        let search = search(runs, model, entries)?;
        let Protection { finding, decision: [options, reasons, given_up] } =
            protection(runs, model, entries, &search, stretch)?;
        let sensitivity = sensitivity(runs, entries)?;
        let findings = vec![capacity, storm, finding, sensitivity];
        let headline = |finding: usize| findings[finding].headline.clone();
        let decides = (0..3).map(headline).chain(reasons).collect();
        let would_change = vec![
            headline(3),
            Message::new("advice-change-load-test").with("capacity", count(model.capacity)),
            Message::new("advice-change-rejections"),
        ];
        let exported = exported_model(model, entries, stretch);
        let file = |settings| export(&exported, settings, entries.usual, stretch);
        Ok(Advice {
            today: file(model.today),
            protected: if let Search::Found(settings) = search { Some(file(settings)) } else { None },
            decision: [options, decides, given_up, would_change],
            assumptions: self.assumptions(&exported),
            findings,
        })
    }

    fn assumptions(&self, exported: &Model) -> Vec<Message> {
        let Self { entries, model, .. } = self;
        let new = Message::new;
        let attempts = entries.attempts_in_all();
        let is_backoff_cut = entries.attempts > 1.0 && model.today.backoff.base_ms < entries.backoff_ms;
        let particular = [
            (true, new("advice-assume-runs").with("length", seconds(RUN * model.unit))),
            (
                model.workers < entries.workers,
                new("advice-assume-scaled").with("simulated", model.workers).with("workers", entries.workers),
            ),
            (model.batch > 1.0, new("advice-assume-batched").with("batch", count(model.batch))),
            (exported.scale > 1.0, new("advice-assume-files-scaled").with("scale", count(exported.scale))),
            (entries.layers > 1.0 && attempts > 1.0, new("advice-assume-layers").with("attempts", attempts)),
            (attempts > MOST_ATTEMPTS, new("advice-assume-attempts-cut").with("most", MOST_ATTEMPTS)),
            (is_backoff_cut, new("advice-assume-backoff-cut").with("base", ms(model.today.backoff.base_ms))),
            (
                entries.peak > MOST_LOAD * model.capacity,
                new("advice-assume-load-cut").with("most", MOST_LOAD),
            ),
            (self.is_peak_recorded, new("advice-assume-peak").with("peak", count(entries.peak))),
            (model.fit.sigma > HEAVY_TAIL, new("advice-assume-heavy-tail")),
        ];
        let general =
            ["advice-assume-service", "advice-assume-arrivals", "advice-assume-server", "advice-left-out"];
        let particular = particular.into_iter().filter_map(|(applies, message)| applies.then_some(message));
        particular
            .chain(self.stretch.iter().map(|stretch| stretch.note.clone()))
            .chain(general.map(new))
            .collect()
    }
}
