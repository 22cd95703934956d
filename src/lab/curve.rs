//! A question whose answer is a curve, which the learner sketches or picks among named shapes.

use serde::Serialize;
use tsify::Tsify;

use super::Series;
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

/// A guess is close if, in each third of the curve, it misses by at most a tenth of `max` on average.
/// Otherwise the verdict names the worst third, unless the guess is the best of the named shapes.
pub fn judge_curve(guess: &[f64], truth: &[f64], shapes: &[f64], max: f64) -> Message {
    let (miss, lean, part) = worst_third(guess, truth);
    let shapes = || shapes.chunks(truth.len().max(1));
    if miss <= max / 10.0 {
        Message::new("guess-close")
    } else if shapes().any(|shape| shape == guess)
        && shapes().all(|shape| worst_third(shape, truth).0 >= miss)
    {
        Message::new("curve-nearest")
    } else {
        Message::new(if lean < 0.0 { "curve-low" } else { "curve-high" }).with("part", part)
    }
}

/// Its mean miss, the sum of its misses with their signs, and its name.
#[inline(never)]
fn worst_third(guess: &[f64], truth: &[f64]) -> (f64, f64, &'static str) {
    let size = truth.len().div_ceil(3).max(1);
    let mut worst = (0.0, 0.0, "start");
    for ((guess, truth), part) in guess.chunks(size).zip(truth.chunks(size)).zip(["start", "middle", "end"]) {
        let (mut miss, mut lean) = (0.0, 0.0);
        for (guessed, real) in guess.iter().zip(truth) {
            miss += (guessed - real).abs() / truth.len() as f64;
            lean += guessed - real;
        }
        if miss > worst.0 {
            worst = (miss, lean, part);
        }
    }
    worst
}
