//! What a whole run comes to: the figures, what they mean, and the answer to the lab's question.

use serde::Serialize;
use tsify::Tsify;

use crate::message::{Argument, Message};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(rename = "LabReport")]
pub struct Report {
    #[serde(skip)]
    pub figures: Vec<(String, f64)>,
    pub prediction: Prediction,
    /// A sentence or two, chosen and filled in from this run's own figures.
    pub explanation: Vec<Message>,
    pub table: Table,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Prediction {
    /// States the settings that it asks about.
    pub question: Message,
    /// Guesses run from 0 to here.
    pub max: f64,
    pub step: f64,
    pub answer: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Table {
    /// Message ids.
    pub columns: &'static [&'static str],
    pub rows: Vec<Vec<Argument>>,
}

/// For [`Report::figures`].
#[inline(never)]
pub fn named(prefix: &str, figures: &[(&str, f64)]) -> Vec<(String, f64)> {
    figures.iter().map(|&(name, value)| ([prefix, name].concat(), value)).collect()
}

/// A guess is close within a twentieth of the range that it was picked from.
pub fn judge_guess(guess: f64, answer: f64, max: f64) -> Message {
    Message::new(match guess - answer {
        miss if miss.abs() <= max / 20.0 => "guess-close",
        miss if miss < 0.0 => "guess-low",
        _ => "guess-high",
    })
}
