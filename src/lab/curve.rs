//! A question whose answer is a curve, which the learner sketches or picks among named shapes.

use serde::Serialize;
use tsify::Tsify;

use super::Series;
use super::prediction::CLOSE_RATIO;
use crate::message::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Curve {
    /// Evenly spaced, from 0.
    pub xs: Series,
    pub truth: Series,
    /// Sketches run from 0 to here.
    pub max: f64,
    /// Message ids.
    pub names: &'static [&'static str],
    /// A height at each of `xs` for the first name, then for the second, and so on.
    pub shapes: Series,
}

impl Curve {
    /// `shape` gives a height from the index of a name and an x.
    pub fn new(
        spacing: f64,
        truth: Series,
        max: f64,
        names: &'static [&'static str],
        shape: &dyn Fn(usize, f64) -> f64,
    ) -> Self {
        let points = truth.0.len();
        let x = |index: usize| (index % points) as f64 * spacing;
        let shapes = (0..names.len() * points).map(|index| shape(index / points, x(index))).collect();
        Self { xs: (0..points).map(x).collect(), truth, max, names, shapes }
    }
}

/// No hand draws finer than this share of the chart's height, so a miss counts only beyond it.
const WOBBLE: f64 = 0.02;

/// A guess is close if, in each third of the curve, its misses come to at most a fifth of the truth there.
/// Otherwise the verdict names the worst third, unless the guess is the best of the named shapes.
pub fn judge_curve(guess: &[f64], truth: &[f64], shapes: &[f64], max: f64) -> Message {
    let worst = worst_third(guess, truth, max);
    let shapes = || shapes.chunks(truth.len().max(1));
    if worst.excess <= 0.0 {
        Message::new("guess-close")
    } else if shapes().any(|shape| shape == guess)
        && shapes().all(|shape| worst_third(shape, truth, max).excess >= worst.excess)
    {
        Message::new("curve-nearest")
    } else {
        Message::new(if worst.lean < 0.0 { "curve-low" } else { "curve-high" }).with("part", worst.name)
    }
}

struct Third {
    name: &'static str,
    /// The sum of its misses, less what is allowed.
    excess: f64,
    /// The sum of its misses, with their signs.
    lean: f64,
}

fn worst_third(guess: &[f64], truth: &[f64], max: f64) -> Third {
    let size = truth.len().div_ceil(3).max(1);
    // Nothing has a ratio to zero, so a third that lies low is measured against the average third.
    let average_area = truth.iter().sum::<f64>() / 3.0;
    let mut worst = Third { name: "start", excess: 0.0, lean: 0.0 };
    for (part, name) in ["start", "middle", "end"].into_iter().enumerate() {
        let points = part * size..((part + 1) * size).min(truth.len()).min(guess.len());
        let area: f64 = points.clone().map(|index| truth[index]).sum();
        // A cliff that is drawn one point early or late is still the right cliff.
        let mut least_miss = f64::INFINITY;
        for shift in [-1, 0, 1] {
            let miss = |index: usize| {
                let real = truth[index.saturating_add_signed(shift).min(truth.len() - 1)];
                ((guess[index] - real).abs() - max * WOBBLE).max(0.0)
            };
            least_miss = least_miss.min(points.clone().map(miss).sum());
        }
        let excess = least_miss - area.max(average_area) * (CLOSE_RATIO - 1.0);
        if excess > worst.excess {
            worst = Third { name, excess, lean: points.map(|index| guess[index] - truth[index]).sum() };
        }
    }
    worst
}
