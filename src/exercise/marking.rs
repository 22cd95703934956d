//! Decides whether an answer is right, and which explanation it has earned.

use serde::Serialize;
use tsify::Tsify;

use super::notation::{Notation, plain, same_but_for_case};
use super::number::read_quantity;
use super::question::{Blank, Choice, Key, NumberKey};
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
    const RIGHT: Self = Self { right: true, explanation: None, note: None };

    pub(super) fn explained(right: bool, explanation: &str) -> Self {
        Self { right, explanation: Some(explanation.to_owned()), note: None }
    }

    fn noted(note: Message) -> Self {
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
        let value = read_quantity(text, &self.unit, notation)?;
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

impl Blank {
    fn mark(&self, text: &str, notation: &Notation) -> Result<FieldMark, Message> {
        let readings = unwrappings(text);
        let number = read_quantity(text, "", notation);
        let is_among = |answers: &[String], case_sensitive: bool| {
            answers.iter().map(|answer| plain(answer)).any(|answer| match (&number, literal(&answer)) {
                (Ok(given), Some(wanted)) => is_near(*given, wanted, 0.0),
                _ => readings.iter().any(|reading| same_text(reading, &answer, case_sensitive)),
            })
        };
        let mistake =
            |case_sensitive| self.mistakes.iter().find(|mistake| is_among(&mistake.answers, case_sensitive));

        if is_among(&self.accept, self.case_sensitive) {
            return Ok(FieldMark::RIGHT);
        }
        if mistake(true).is_none() && is_among(&self.accept, false) {
            return Ok(FieldMark::noted(Message::new("answer-wrong-case")));
        }
        if let Some(mistake) = mistake(true).or_else(|| mistake(false)) {
            return Ok(FieldMark::explained(false, &mistake.explanation));
        }
        // A name or a sum where a number belongs is wrong, but a number with more after it may well be right.
        let wants_number = self.accept.iter().any(|answer| literal(answer).is_some());
        if wants_number && text.starts_with(|c: char| c.is_ascii_digit()) {
            number?;
        }
        Ok(FieldMark::noted(Message::new("answer-does-not-fit").with("answer", text)))
    }
}

/// The value of an author's answer that is only a number, written as in code.
fn literal(answer: &str) -> Option<f64> {
    let is_numeric = answer.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'_'));
    read_quantity(answer, "", &Notation::default()).ok().filter(|_| is_numeric)
}

/// The text, then each step of peeling off what people put around a name: `.min();`, `"Retry-After:"`.
/// Any step may be the answer, since an author's own may end in punctuation.
fn unwrappings(mut text: &str) -> Vec<&str> {
    let is_wrapping = |c: char| matches!(c, ' ' | '`' | '"' | '\'' | ':' | ';' | ',' | '.');
    let mut steps = vec![text];
    while let Some(inner) = (text.strip_prefix(is_wrapping))
        .or_else(|| text.strip_suffix(is_wrapping))
        .or_else(|| text.strip_suffix("()"))
        .or_else(|| text.strip_suffix("( )"))
    {
        text = inner;
        steps.push(text);
    }
    steps
}

fn same_text(a: &str, b: &str, case_sensitive: bool) -> bool {
    let (a, b) = (without_idle_spaces(a), without_idle_spaces(b));
    if case_sensitive { a == b } else { same_but_for_case(&a, &b) }
}

/// A space counts only between two words.
fn without_idle_spaces(text: &str) -> String {
    let in_word = |c: char| c == '_' || !c.is_ascii_punctuation();
    let mut kept = String::new();
    for part in text.split(' ') {
        if kept.ends_with(in_word) && part.starts_with(in_word) {
            kept.push(' ');
        }
        kept.push_str(part);
    }
    kept
}
