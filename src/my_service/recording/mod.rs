//! Recorded traffic, from a CSV as a dashboard or a spreadsheet exports it. See docs/recordings.md.

mod layout;
mod number;
mod rates;
mod rows;
mod series;
mod stamp;
mod times;
mod unit;

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::types::RecordedTraffic;
use crate::message::Message;
use layout::Sheet;
use series::Grid;

pub const MAX_BYTES: usize = 10_000_000;
/// Also the most steps, once gaps are filled in.
pub const MAX_ROWS: usize = 100_000;
pub const MAX_COLUMNS: usize = 200;
pub const MAX_DAYS: u32 = 31;

/// From a question's id to the id of the option chosen.
pub type Answers = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum RecordingResult {
    Question {
        id: &'static str,
        prompt: Message,
        options: Vec<RecordingOption>,
    },
    Read {
        traffic: RecordedTraffic,
        /// The steps that were filled in: the first of each run, and the one after its last.
        gaps: Vec<(usize, usize)>,
        notes: Vec<Message>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct RecordingOption {
    pub id: String,
    pub label: Message,
}

/// The series, or the next question that `answers` leaves open.
pub fn read(text: &str, answers: &Answers) -> Result<RecordingResult, Message> {
    match read_all(text, Dialogue { answers, notes: Vec::new() }) {
        Ok(result) | Err(Interruption::Ask(result)) => Ok(result),
        Err(Interruption::Refuse(message)) => Err(message),
    }
}

fn read_all(text: &str, mut dialogue: Dialogue) -> Result<RecordingResult, Interruption> {
    let table = Sheet::find(rows::split(text)?, &mut dialogue)?;
    let times = times::read(&table, &mut dialogue)?;
    let grid = Grid::fit(&table, &times, &mut dialogue)?;
    let rates = rates::read(&table, grid.step(), &mut dialogue)?;
    grid.fill(&table, &rates, dialogue)
}

enum Interruption {
    Ask(RecordingResult),
    Refuse(Message),
}

impl From<Message> for Interruption {
    fn from(message: Message) -> Self {
        Self::Refuse(message)
    }
}

/// What the person has said, and what they are to be told.
struct Dialogue<'a> {
    answers: &'a Answers,
    notes: Vec<Message>,
}

impl Dialogue<'_> {
    /// The meaning of the chosen option. An answer that is not on offer, as from another file, is no answer.
    fn ask<T>(
        &self,
        id: &'static str,
        prompt: Message,
        options: impl IntoIterator<Item = (impl Into<String>, Message, T)>,
    ) -> Result<T, Interruption> {
        let mut offered = Vec::new();
        for (option, label, meaning) in options {
            let option = option.into();
            if self.answers.get(id) == Some(&option) {
                return Ok(meaning);
            }
            offered.push(RecordingOption { id: option, label });
        }
        Err(Interruption::Ask(RecordingResult::Question { id, prompt, options: offered }))
    }
}

/// Enough of a cell to recognise it by.
fn excerpt(cell: &str) -> String {
    const LENGTH: usize = 80;
    cell.char_indices().nth(LENGTH).map_or(cell.to_owned(), |(end, _)| format!("{}…", &cell[..end]))
}
