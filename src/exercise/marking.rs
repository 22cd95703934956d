//! Decides whether an answer is right, and which explanation it has earned.

use serde::Serialize;
use tsify::Tsify;

use super::notation::{Notation, plain};
use super::quantity::read_quantity;
use super::question::{Choice, Key, NumberKey};
use crate::message::Message;

/// In characters, for one field.
const LONGEST_ANSWER: usize = 100;
/// Covers the rounding in a change of unit, and no difference that a person would mean.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Marking {
    pub right: bool,
    /// One for each blank, or one in all.
    pub fields: Vec<FieldMark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct FieldMark {
    pub right: bool,
    /// The author's HTML for this very answer.
    pub explanation: Option<String>,
    /// What can be said of a wrong answer that the author did not foresee.
    pub note: Option<Message>,
}

impl FieldMark {
    pub(super) const RIGHT: Self = Self { right: true, explanation: None, note: None };

    pub(super) fn explained(right: bool, explanation: &str) -> Self {
        Self { right, explanation: Some(explanation.to_owned()), note: None }
    }

    pub(super) fn noted(note: Message) -> Self {
        Self { right: false, explanation: None, note: Some(note) }
    }
}

impl Key {
    /// `given` holds an option's id, a number, or the text of each blank.
    ///
    /// # Errors
    /// Says why an answer cannot be read. Such an answer is not an attempt.
    pub fn mark(&self, given: &[impl AsRef<str>], notation: &Notation) -> Result<Marking, Message> {
        let field = |index: usize| given.get(index).map_or("", AsRef::as_ref);
        let mut fields = Vec::new();
        match self {
            Self::Choice { options } => fields.push(mark_choice(options, field(0))?),
            Self::Predict { number } | Self::Estimate { number } => {
                fields.push(number.mark(&typed(field(0), "answer-no-number")?, notation)?)
            }
            Self::Blank { blanks } => {
                let if_empty = if blanks.len() == 1 { "answer-empty-blank" } else { "answer-empty-blanks" };
                for (index, blank) in blanks.iter().enumerate() {
                    fields.push(blank.mark(&typed(field(index), if_empty)?, notation)?);
                }
            }
        }
        Ok(Marking { right: fields.iter().all(|field| field.right), fields })
    }
}

pub(super) fn typed(given: &str, if_empty: &'static str) -> Result<String, Message> {
    if given.chars().nth(LONGEST_ANSWER).is_some() {
        return Err(Message::new("answer-too-long").with("limit", LONGEST_ANSWER));
    }
    let text = plain(given);
    if text.is_empty() { Err(Message::new(if_empty)) } else { Ok(text) }
}

fn mark_choice(options: &[Choice], id: &str) -> Result<FieldMark, Message> {
    let option =
        options.iter().find(|option| option.id == id).ok_or_else(|| Message::new("answer-no-choice"))?;
    Ok(FieldMark::explained(option.right, &option.explanation))
}

pub(super) fn is_near(value: f64, target: f64, tolerance: f64) -> bool {
    (value - target).abs() <= target.abs() * (tolerance + ROUNDING)
}

impl NumberKey {
    fn mark(&self, text: &str, notation: &Notation) -> Result<FieldMark, Message> {
        let value = read_quantity(text, &self.measure, notation)?;
        if is_near(value, self.value, self.tolerance) {
            return Ok(FieldMark::RIGHT);
        }
        Ok(match self.slips.iter().find(|slip| is_near(value, slip.value, self.tolerance)) {
            Some(slip) => FieldMark::explained(false, &slip.explanation),
            // Saying what was read shows the learner a separator or unit taken in a way they did not mean.
            None => FieldMark::noted(
                Message::new(if value < self.value { "answer-too-low" } else { "answer-too-high" })
                    .with("value", value)
                    .with("unit", self.unit.as_str()),
            ),
        })
    }
}
