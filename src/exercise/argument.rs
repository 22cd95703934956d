//! An argument in four parts: three are picked, and the fourth is a threshold on a swept number.

use serde::Serialize;
use tsify::Tsify;

use super::marking::{FieldMark, Marking, is_near};
use super::measure::Measure;
use super::question::Choice;
use crate::message::Message;

/// As the course builder writes it to `data/<language>/questions/<id>.json`. Its words are HTML, but for labels.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "form", rename = "argument")]
pub struct ArgumentQuestion {
    pub id: String,
    pub prompt: String,
    /// The model answer.
    pub explanation: String,
    /// Two are right: the real ones.
    pub options: Vec<Choice>,
    /// The real options. The right one is the better today.
    pub better: Vec<Choice>,
    pub factors: Vec<Choice>,
    pub costs: Vec<Choice>,
    pub sweep: Sweep,
}

/// How the real options fare as the deciding number changes.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Sweep {
    pub swept: SweptQuantity,
    pub measure: SweptQuantity,
    pub logarithmic: bool,
    /// Whether the `lower` or the `higher` score wins.
    pub wins: String,
    /// Rising.
    pub values: Vec<f64>,
    /// The better option today comes first.
    pub curves: [SweptOption; 2],
    pub threshold: Threshold,
    /// How a typed threshold is read.
    pub typed: Measure,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SweptQuantity {
    pub label: String,
    pub unit: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SweptOption {
    pub name: String,
    /// One for each value of the sweep.
    pub scores: Vec<f64>,
    pub today: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Threshold {
    pub today: f64,
    /// Where the better option changes.
    pub crossing: f64,
    /// As a share of the crossing.
    pub tolerance: f64,
}

/// A design case, which the learner marks against its rubric.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "form", rename = "case")]
pub struct CaseQuestion {
    pub id: String,
    pub prompt: String,
    pub explanation: String,
    pub minutes: u32,
    pub rubric: Vec<RubricPoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct RubricPoint {
    pub id: String,
    pub text: String,
}

/// Gives a field for each pick, in the order of `picked`.
///
/// # Errors
/// If there are not as many picks as right options. That is not an attempt.
pub fn mark_picks(offered: &[Choice], picked: &[impl AsRef<str>]) -> Result<Marking, Message> {
    let wanted = offered.iter().filter(|option| option.right).count();
    let is_picked = |option: &&Choice| picked.iter().any(|id| id.as_ref() == option.id);
    if picked.len() != wanted || offered.iter().filter(is_picked).count() != wanted {
        return Err(Message::new("argument-pick-count").with("count", wanted));
    }
    let mut fields = Vec::new();
    for id in picked {
        if let Some(option) = offered.iter().find(|option| option.id == id.as_ref()) {
            fields.push(FieldMark::explained(option.right, &option.explanation));
        }
    }
    Ok(Marking { right: fields.iter().all(|field| field.right), fields })
}

impl Threshold {
    /// Early and late are seen from today, so they hold whether the crossing is above it or below.
    pub fn mark(&self, value: f64) -> FieldMark {
        let right = is_near(value, self.crossing, self.tolerance);
        let share_of_the_way = (value - self.today) / (self.crossing - self.today);
        let verdict = match share_of_the_way {
            _ if right => "argument-threshold-right",
            ..=0.0 => "argument-threshold-passed",
            ..1.0 => "argument-threshold-early",
            _ => "argument-threshold-late",
        };
        FieldMark { right, explanation: None, note: Some(Message::new(verdict)) }
    }
}
