//! Runs on several seeds, and what is read off them.

use std::rc::Rc;

use super::SpreadChart;
use super::model::Model;
use super::wording::Spread;
use crate::lab::{Bench, Halt, Recording, Trial};
use crate::sim::{Figures, Scenario};

/// Every figure that is shown comes from these. The search for settings has its own.
pub const SEEDS: [u64; 5] = [1, 2, 3, 4, 5];
const PERIODS: u32 = 40;

#[derive(Default)]
pub struct Runs {
    pub bench: Bench,
    /// Finished, since the analysis last began again from the top.
    pub count: u32,
}

impl Runs {
    /// The figures of a run, without the first `skipped` share of it.
    pub fn ending(&mut self, scenario: &Scenario, seed: u64, skipped: f64) -> Result<Figures, Halt> {
        let trial = Trial::measured(Scenario { seed, ..scenario.clone() }, scenario.seconds * skipped);
        Ok(self.run(trial)?.total.clone())
    }

    /// Goodput at full size, period by period.
    pub fn timeline(&mut self, model: &Model, scenario: &Scenario) -> Result<Vec<Spread>, Halt> {
        let drawn =
            each(&SEEDS, |seed| self.run(Trial::drawn(Scenario { seed, ..scenario.clone() }, PERIODS, 0)))?;
        let goodput =
            |run: &Recording, period: usize| run.periods.get(period).map_or(0.0, Figures::goodput_per_second);
        let spread =
            |period| Spread::of(drawn.iter().map(|run| goodput(run, period) * model.scale).collect());
        Ok((0..PERIODS as usize).map(spread).collect())
    }

    fn run(&mut self, trial: Trial) -> Result<Rc<Recording>, Halt> {
        self.bench.run(trial).inspect(|_| self.count += 1)
    }
}

pub fn each<A: Copy, T>(all: &[A], measure: impl FnMut(A) -> Result<T, Halt>) -> Result<Vec<T>, Halt> {
    all.iter().copied().map(measure).collect()
}

/// The axes for [`Runs::timeline`].
pub fn time_chart(model: &Model, seconds: f64) -> SpreadChart {
    let xs = (0..PERIODS).map(|period| (f64::from(period) + 0.5) * seconds / f64::from(PERIODS));
    SpreadChart::of_goodput("advice-axis-time", xs.collect(), model.capacity)
}

/// The least value at which `fails`, by bisecting its logarithm. None if even `high` does not.
pub fn threshold(
    mut low: f64,
    mut high: f64,
    mut fails: impl FnMut(f64) -> Result<bool, Halt>,
) -> Result<Option<f64>, Halt> {
    if !fails(high)? {
        return Ok(None);
    }
    while high > low * 1.03 {
        let middle = (low * high).sqrt();
        if fails(middle)? {
            high = middle;
        } else {
            low = middle;
        }
    }
    Ok(Some(high))
}

/// Of the requests offered, the share answered in time.
pub fn answered(figures: &Figures) -> f64 {
    let requests = figures.requests();
    if requests.offered == 0 { 1.0 } else { (requests.completed as f64 / requests.offered as f64).min(1.0) }
}
