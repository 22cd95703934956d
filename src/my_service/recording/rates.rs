//! Each row's requests a second: which column, which decimal mark, and per what.

use super::layout::Sheet;
use super::number::{Number, is_null};
use super::rows::Row;
use super::unit::{Per, Unit};
use super::{Dialogue, Interruption, excerpt};
use crate::clock::Span;
use crate::message::Message;

/// `None` for a row with no value.
pub fn read(table: &Sheet, step: Span, dialogue: &mut Dialogue) -> Result<Vec<Option<f64>>, Interruption> {
    let columns = choose_columns(table, dialogue)?;
    let mut rates: Vec<Option<f64>> = vec![None; table.rows.len()];
    let mut numbers = Vec::new();
    for &column in &columns {
        numbers.push(table.rows.iter().map(|row| number_in(row, column)).collect::<Result<Vec<_>, _>>()?);
    }
    for (&column, numbers) in columns.iter().zip(&numbers) {
        let decimal_comma = has_decimal_comma(table, column, numbers, dialogue)?;
        let header = Unit::of_header(table.heading(column));
        let mut stated = numbers.iter().flatten().filter_map(|number| number.unit.per);
        let mut usual = header.per.or(stated.next().filter(|first| stated.all(|per| per == *first)));
        for ((rate, number), row) in rates.iter_mut().zip(numbers).zip(&table.rows) {
            let Some(number) = number else { continue };
            let per = match number.unit.per.or(usual) {
                Some(per) => per,
                None => *usual.insert(ask_unit(
                    row.about("recording-ask-unit", row.cell(column)),
                    step,
                    dialogue,
                )?),
            };
            let seconds = if let Per::Seconds(seconds) = per { seconds } else { step.as_secs_f64() };
            let scale = if number.unit.scale > 1.0 { number.unit.scale } else { header.scale };
            *rate.get_or_insert(0.0) += number.value(decimal_comma) * scale / seconds;
        }
    }
    Ok(rates)
}

fn number_in(row: &Row, column: usize) -> Result<Option<Number>, Message> {
    let cell = row.cell(column);
    match Number::parse(cell) {
        Some(number) if number.value(false) < 0.0 => Err(row.about("recording-negative", cell)),
        None if !is_null(cell) => Err(row.about("recording-bad-number", cell)),
        number => Ok(number),
    }
}

fn choose_columns(table: &Sheet, dialogue: &mut Dialogue) -> Result<Vec<usize>, Interruption> {
    let width = table.rows.iter().map(Row::width).max().unwrap_or(0);
    let mut options = Vec::new();
    for column in (0..width).filter(|column| !table.time_columns.contains(column)) {
        let mut cells = table.rows.iter().map(|row| row.cell(column));
        let Some(example) = cells.find(|cell| Number::parse(cell).is_some()) else { continue };
        let label = match table.heading(column) {
            "" => Message::new("recording-column-unnamed").with("number", column + 1),
            name => Message::new("recording-column-named").with("name", excerpt(name)),
        };
        options.push(((column + 1).to_string(), label.with("example", example), vec![column]));
    }
    let all = Vec::from_iter(options.iter().map(|(_, _, columns)| columns[0]));
    if all.len() < 2 {
        return Ok(all);
    }
    options.push(("sum".to_owned(), Message::new("recording-column-sum"), all));
    let chosen = dialogue.ask("column", Message::new("recording-ask-column"), options)?;
    let partial =
        |row: &&Row| (1..chosen.len()).contains(&chosen.iter().filter(|at| is_null(row.cell(**at))).count());
    if let Some(row) = table.rows.iter().find(partial) {
        dialogue.notes.push(Message::new("recording-note-partial-sum").with("line", row.line));
    }
    Ok(chosen)
}

/// Settled by the cells that can be read only one way, if they agree: the column's own, or else any others.
fn has_decimal_comma(
    table: &Sheet,
    column: usize,
    numbers: &[Option<Number>],
    dialogue: &Dialogue,
) -> Result<bool, Interruption> {
    let ambiguous = numbers
        .iter()
        .zip(&table.rows)
        .find_map(|(number, row)| Some((number.as_ref()?.readings_if_ambiguous()?, row)));
    let Some(((point, comma), row)) = ambiguous else { return Ok(false) };
    let shown = |[point, comma]: [bool; 2], number: Number| {
        [point || number.with_comma.is_none(), comma || number.with_point.is_none()]
    };
    let mut marks = numbers.iter().flatten().copied().fold([false; 2], shown);
    if marks == [false; 2] {
        let cells = table.rows.iter().flat_map(|row| row.cells.iter().enumerate());
        // An address such as 10.100.200.100 is no evidence.
        let others =
            cells.filter(|(at, cell)| !table.time_columns.contains(at) && cell.matches('.').count() < 3);
        marks = others.filter_map(|(_, cell)| Number::parse(cell)).fold(marks, shown);
    }
    if marks[0] != marks[1] {
        return Ok(marks[1]);
    }
    // Said without a separator of thousands, which is the very thing in doubt.
    let label = |value: f64, other: f64| {
        if value > other {
            Message::new("recording-mark-thousands").with("value", value.to_string())
        } else {
            Message::new("recording-mark-decimal").with("value", value)
        }
    };
    let options = [("point", label(point, comma), false), ("comma", label(comma, point), true)];
    dialogue.ask("decimal", row.about("recording-ask-decimal", row.cell(column)), options)
}

fn ask_unit(prompt: Message, step: Span, dialogue: &Dialogue) -> Result<Per, Interruption> {
    let options = [
        ("second", Message::new("recording-per-second"), Per::Seconds(1.0)),
        ("minute", Message::new("recording-per-minute"), Per::Seconds(60.0)),
        ("interval", Message::new("recording-per-interval").with("step", step), Per::Interval),
    ];
    dialogue.ask("unit", prompt, options)
}
