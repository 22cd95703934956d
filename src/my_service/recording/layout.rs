//! Which rows are a title, a header and data, and which columns hold the time.

use super::number::Number;
use super::rows::{Row, SAMPLE, too_many_rows};
use super::stamp::{Day, Stamp};
use super::{Dialogue, MAX_COLUMNS, MAX_ROWS};
use crate::message::Message;

/// How the header of a column of times begins. CloudWatch's is "Label".
const TIME_HEADERS: [&str; 6] = ["time", "date", "label", "hor", "data", "tempo"];

pub struct Sheet {
    pub header: Option<Row>,
    /// Never empty.
    pub rows: Vec<Row>,
    /// One column, or a date's and then a time of day's.
    pub time_columns: Vec<usize>,
}

impl Sheet {
    pub fn find(mut above: Vec<Row>, dialogue: &mut Dialogue) -> Result<Self, Message> {
        let no_times = || Message::new("recording-no-times");
        let time_columns = time_columns(&above[..above.len().min(SAMPLE)]).ok_or_else(no_times)?;
        let time = time_columns[0];
        let others = |row: &Row| -> Vec<bool> {
            let cells = row.cells.iter().enumerate();
            let filled = cells.filter(|(column, cell)| !time_columns.contains(column) && !cell.is_empty());
            filled.map(|(_, cell)| Number::parse(cell).is_some()).collect()
        };
        let timed = |row: &Row| Stamp::parse(row.cell(time)).is_some();
        let sound = above.iter().position(|row| timed(row) && others(row).contains(&true));
        let sound = sound.ok_or_else(|| Message::new("recording-no-numbers"))?;
        let named =
            |row: &Row| TIME_HEADERS.iter().any(|name| row.cell(time).to_lowercase().starts_with(name));
        let header_line = above[..sound].iter().find(|row| named(row)).map_or(usize::MAX, |row| row.line);
        // Empty or broken rows just above the first sound one are data too, and must not pass for a header.
        let is_data = |row: &&Row| {
            let like_time = row.cell(time).starts_with(|first: char| first.is_ascii_digit());
            match &others(row)[..] {
                [] => timed(row) && row.cells.len() > 1 || like_time && row.line > header_line,
                numbers => like_time || !numbers.contains(&false) && !named(row),
            }
        };
        let rows = above.split_off(sound - above[..sound].iter().rev().take_while(is_data).count());
        if rows.len() > MAX_ROWS {
            return Err(too_many_rows());
        }
        if !above.is_empty() {
            dialogue.notes.push(Message::new("recording-note-start").with("line", rows[0].line));
        }
        let header = above.pop().filter(|row| !others(row).is_empty());
        let width = header.as_ref().unwrap_or(&rows[0]).cells.len();
        if let Some(row) = rows.iter().find(|row| row.width() > width) {
            let message = Message::new("recording-extra-cells").with("line", row.line);
            return Err(message.with("count", row.width()).with("expected", width));
        }
        Ok(Self { header, rows, time_columns })
    }

    pub fn time_of(&self, row: &Row) -> String {
        Vec::from_iter(self.time_columns.iter().map(|column| row.cell(*column))).join(" ")
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.cell(column))
    }
}

fn time_columns(sample: &[Row]) -> Option<Vec<usize>> {
    let counts = |wanted: fn(&Stamp) -> bool| -> Vec<usize> {
        let count =
            |column| sample.iter().filter_map(|row| Stamp::parse(row.cell(column))).filter(wanted).count();
        (0..MAX_COLUMNS).map(count).collect()
    };
    let most = counts(|_| true).into_iter().max().filter(|most| *most > 0)?;
    // A date in a title does not make a column of times.
    let column_of = |wanted| counts(wanted).into_iter().position(|count| count * 2 > most);
    let whole = column_of(|stamp| stamp.clock.is_some() && !matches!(stamp.day, None | Some(Day::Epoch)));
    let unix = column_of(|stamp| stamp.day == Some(Day::Epoch));
    match (whole, column_of(|stamp| stamp.clock.is_none()), column_of(|stamp| stamp.day.is_none())) {
        (None, Some(date), Some(clock)) => Some(vec![date, clock]),
        (_, date, clock) => {
            whole.or(clock).or(unix).or(date).or(column_of(|_| true)).map(|column| vec![column])
        }
    }
}
