//! From text to rows of cells, each with its line.

use super::stamp::Stamp;
use super::{MAX_BYTES, MAX_COLUMNS, MAX_ROWS, excerpt};
use crate::message::Message;

/// The rows that show the separator and the column of times. A title must end within them.
pub const SAMPLE: usize = 200;

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Up to the last cell that holds anything.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// A message about something found in this row.
    pub fn about(&self, id: &'static str, found: &str) -> Message {
        Message::new(id).with("line", self.line).with("found", excerpt(found))
    }
}

/// The rows that are not blank.
pub fn split(text: &str) -> Result<Vec<Row>, Message> {
    if text.len() > MAX_BYTES {
        return Err(Message::new("recording-too-large").with("megabytes", MAX_BYTES / 1_000_000));
    }
    if text.contains('\0') {
        return Err(Message::new("recording-not-text"));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let declared = declared_separator(&text);
    let separator = declared.unwrap_or_else(|| likeliest_separator(&text));
    let mut found = Vec::new();
    for row in rows(&text, separator).skip(usize::from(declared.is_some())) {
        if row.width() > MAX_COLUMNS {
            return Err(Message::new("recording-too-wide").with("line", row.line).with("limit", MAX_COLUMNS));
        }
        if found.len() == MAX_ROWS + SAMPLE {
            return Err(too_many_rows());
        }
        if swallows_rows(&row, separator) {
            return Err(Message::new("recording-open-quote").with("line", row.line));
        }
        found.push(row);
    }
    if found.is_empty() { Err(Message::new("recording-empty")) } else { Ok(found) }
}

pub fn too_many_rows() -> Message {
    Message::new("recording-too-many-rows").with("limit", MAX_ROWS)
}

/// Excel's `sep=;`.
fn declared_separator(text: &str) -> Option<u8> {
    let (name, rest) = text.trim_start().lines().next()?.trim_start_matches('"').split_once('=')?;
    rest.bytes().next().filter(|byte| name.eq_ignore_ascii_case("sep") && b",;\t|".contains(byte))
}

/// The one that sets a time apart in the most rows. A comma loses a tie, since dates and numbers hold commas.
fn likeliest_separator(text: &str) -> u8 {
    let timed = |row: &Row| {
        row.cells.len() > 1 && row.cells.iter().take(MAX_COLUMNS).any(|cell| Stamp::parse(cell).is_some())
    };
    let score = |separator: &u8| rows(text, *separator).take(SAMPLE).filter(timed).count();
    b",;\t".iter().copied().max_by_key(score).filter(|best| score(best) > 0).unwrap_or(b',')
}

/// A quote left open takes the lines below it into its cell, where they would be lost.
fn swallows_rows(row: &Row, separator: u8) -> bool {
    let below = row.cells.iter().flat_map(|cell| cell.lines().skip(1));
    below.flat_map(|line| line.split(char::from(separator))).any(|cell| Stamp::parse(cell.trim()).is_some())
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(separator).has_headers(false).flexible(true);
    // Flexible rows of valid UTF-8 in memory have no way to fail.
    format.from_reader(text.as_bytes()).into_records().flatten().filter_map(move |record| {
        let position = record.position()?;
        // A record's position is before the empty lines that lead up to it.
        let empty = text.bytes().skip(position.byte() as usize).take_while(|byte| *byte == b'\n').count();
        let cells = record.iter().map(|cell| cell.trim().trim_matches('"').trim());
        let kept = cells.enumerate().filter(|(column, cell)| *column < MAX_COLUMNS || !cell.is_empty());
        let cells = kept.take(MAX_COLUMNS + 1).map(|(_, cell)| cell.to_owned()).collect();
        Some(Row { line: position.line() as usize + empty, cells }).filter(|row| row.width() > 0)
    })
}
