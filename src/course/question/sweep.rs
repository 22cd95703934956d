//! Sweeps an argument's deciding number, and finds the one place where the better option changes.

use serde::Deserialize;
use toml::Spanned;

use crate::course::format::Formula;
use crate::course::source::{Place, Result};

const STEPS: u32 = 64;
/// Each step of a sweep over a lab is a run of its own.
const LAB_STEPS: u32 = 12;
/// Enough to close in on neighbouring floats.
const HALVINGS: u32 = 60;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SweepFacts {
    pub name: Spanned<String>,
    from: Option<Formula>,
    to: Option<Formula>,
    #[serde(default)]
    values: Vec<Formula>,
    pub now: Formula,
    #[serde(default)]
    pub scale: Scale,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Scale {
    #[default]
    Linear,
    Log,
}

impl Scale {
    fn between(self, from: f64, to: f64, share: f64) -> f64 {
        match self {
            Self::Linear => from + (to - from) * share,
            Self::Log => from * (to / from).powf(share),
        }
    }
}

/// A value of the swept number, and both options' scores there.
#[derive(Clone, Copy)]
pub struct Sample {
    pub value: f64,
    pub scores: [f64; 2],
}

impl Sample {
    pub fn gap(&self) -> f64 {
        self.scores[0] - self.scores[1]
    }
}

pub struct Swept {
    pub samples: Vec<Sample>,
    pub today: Sample,
    pub crossing: f64,
}

impl SweepFacts {
    /// With `runs_a_lab`, or with listed values, nothing between two values is worked out: the crossing is
    /// where the drawn lines meet.
    pub fn sweep(
        &self,
        number: impl Fn(&Formula) -> Result<f64>,
        scores: impl Fn(f64) -> Result<[f64; 2]>,
        runs_a_lab: bool,
        place: &Place,
    ) -> Result<Swept> {
        let sample = |value| Ok(Sample { value, scores: scores(value)? });
        let now = number(&self.now)?;
        let mut values = self.values(number, runs_a_lab, place)?;
        if !(values[0]..=values[values.len() - 1]).contains(&now) {
            return Err(place.error(format!("`now` is {now}, which is outside the sweep")));
        }
        values.push(now);
        values.sort_by(f64::total_cmp);
        values.dedup();
        let mut samples = values.into_iter().map(sample).collect::<Result<Vec<_>>>()?;
        let today = sample(now)?;
        if today.gap() == 0.0 {
            return Err(place.error("the options tie at `now`, so neither is better today"));
        }

        let (index, mut below, mut above) = only_crossing(&samples, place)?;
        if runs_a_lab || !self.values.is_empty() || above.gap() == 0.0 {
            let crossing =
                self.scale.between(below.value, above.value, below.gap() / (below.gap() - above.gap()));
            return Ok(Swept { samples, today, crossing });
        }
        for _ in 0..HALVINGS {
            let middle = sample(below.value.midpoint(above.value))?;
            *(if middle.gap() * below.gap() > 0.0 { &mut below } else { &mut above }) = middle;
        }
        samples.insert(index, above);
        Ok(Swept { samples, today, crossing: above.value })
    }

    fn values(
        &self,
        number: impl Fn(&Formula) -> Result<f64>,
        runs_a_lab: bool,
        place: &Place,
    ) -> Result<Vec<f64>> {
        let given = match (&self.from, &self.to, self.values.len()) {
            (Some(from), Some(to), 0) => vec![number(from)?, number(to)?],
            (None, None, 2..) => self.values.iter().map(number).collect::<Result<_>>()?,
            _ => return Err(place.error("a sweep has `from` and `to`, or else two or more `values`")),
        };
        if !given.is_sorted_by(|a, b| a < b) || (self.scale == Scale::Log && given[0] <= 0.0) {
            return Err(place.error("a sweep must rise, and on a log scale must start above 0"));
        }
        if !self.values.is_empty() {
            return Ok(given);
        }
        let from = given[0];
        let to = given[1];
        let steps = if runs_a_lab { LAB_STEPS } else { STEPS };
        // Many of a lab's settings take only whole numbers.
        let whole = runs_a_lab && from.fract() == 0.0 && to.fract() == 0.0 && to - from > 1.0;
        let values = (0..steps).map(|step| self.scale.between(from, to, f64::from(step) / f64::from(steps)));
        Ok(values.map(|value| if whole { value.round() } else { value }).chain([to]).collect())
    }
}

/// The index of the first sample at or past the crossing, the sample before it, and that sample.
fn only_crossing(samples: &[Sample], place: &Place) -> Result<(usize, Sample, Sample)> {
    let decided: Vec<_> = (0..samples.len()).filter(|&index| samples[index].gap() != 0.0).collect();
    let leads = |index: usize| samples[index].gap() > 0.0;
    let changes: Vec<_> = decided.windows(2).filter(|pair| leads(pair[0]) != leads(pair[1])).collect();
    let fault = match changes[..] {
        [&[below, above]] if above - below <= 2 => {
            return Ok((below + 1, samples[below], samples[below + 1]));
        }
        [] => "never cross".to_owned(),
        [_] => "tie over a stretch".to_owned(),
        _ => format!("cross {} times", changes.len()),
    };
    let shown = samples.iter().step_by(samples.len().div_ceil(16));
    let shown: Vec<_> =
        shown.map(|Sample { value, scores: [a, b] }| format!("{value:.2}: {a:.2} and {b:.2}")).collect();
    Err(place.error(format!("the scores must cross once, but they {fault} ({})", shown.join("; "))))
}
