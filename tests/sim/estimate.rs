//! Tolerances from independent runs. Neighbouring waits are correlated, so one run's own spread
//! would say too little.

use goodput::clock::Span;
use goodput::sim::{Figures, Scenario, Simulation};
use serde_json::{Value, json};

const RUNS: u64 = 16;
/// With 15 degrees of freedom, a right answer is further off than this once in 2,400 times.
const STANDARD_ERRORS: f64 = 4.5;
const HISTOGRAM_ERROR: f64 = 0.004;

pub fn poisson(per_second: f64) -> Value {
    json!({ "kind": "poisson", "per_second": per_second })
}

pub fn exponential(mean_ms: f64) -> Value {
    json!({ "kind": "exponential", "mean_ms": mean_ms })
}

/// What was read from each run of one scenario, under different seeds.
pub struct Runs<T = Figures>(Vec<T>);

impl Runs {
    pub fn of(scenario: Scenario) -> Self {
        Self::reading(scenario, |mut simulation| simulation.run().unwrap())
    }
}

impl<T> Runs<T> {
    /// The first tenth of each run is its warm-up.
    pub fn reading(scenario: Scenario, read: impl Fn(Simulation) -> T) -> Self {
        let warm_up = Span::from_secs_f64(scenario.seconds / 10.0);
        let start = |seed| Simulation::new(Scenario { seed, ..scenario.clone() }).with_warm_up(warm_up);
        Self((1..=RUNS).map(start).map(read).collect())
    }

    /// `widest` is the largest tolerance that still proves something, as a share of `expected`.
    #[track_caller]
    pub fn mean(&self, name: &str, expected: f64, widest: f64, figure: impl Fn(&T) -> f64) {
        self.near(name, expected, 0.0, widest * expected, figure);
    }

    /// In milliseconds.
    #[track_caller]
    pub fn percentile(&self, name: &str, expected: f64, widest: f64, figure: impl Fn(&T) -> Span) {
        let slack = HISTOGRAM_ERROR * expected;
        self.near(name, expected, slack, widest * expected, |run| figure(run).as_millis_f64());
    }

    /// `slack` is an error that more runs would not shrink. It and `widest` are in the figure's unit.
    #[track_caller]
    pub fn near(&self, name: &str, expected: f64, slack: f64, widest: f64, figure: impl Fn(&T) -> f64) {
        let values: Vec<f64> = self.0.iter().map(figure).collect();
        let (mean, deviation) = mean_and_deviation(&values);
        let tolerance = STANDARD_ERRORS * deviation / (RUNS as f64).sqrt() + slack;
        let found = format!("{name}: {mean:.5} ± {tolerance:.5}, and should be {expected}");
        println!("{found}");
        assert!((mean - expected).abs() <= tolerance, "{found}");
        assert!(tolerance <= widest, "{found}, but a tolerance over {widest} proves too little");
    }
}

pub fn mean_and_deviation(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (mean, (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0)).sqrt())
}

#[test]
#[should_panic(expected = "should be 1.1")]
fn a_wrong_answer_fails() {
    Runs([0.99, 1.01].repeat(8)).mean("figure", 1.1, 0.5, |&value| value);
}

#[test]
#[should_panic(expected = "proves too little")]
fn a_right_answer_fails_if_the_runs_are_too_noisy() {
    Runs([0.5, 1.5].repeat(8)).mean("figure", 1.0, 0.1, |&value| value);
}
