//! The rows' times on one scale, in milliseconds.

use super::layout::Sheet;
use super::stamp::{Day, Stamp};
use super::{Dialogue, Interruption};
use crate::message::Message;

pub const DAY: i64 = 86_400_000;

pub fn read(table: &Sheet, dialogue: &mut Dialogue) -> Result<Vec<i64>, Interruption> {
    let about = |id, index: usize| table.rows[index].about(id, &table.time_of(&table.rows[index]));
    let mut stamps: Vec<Stamp> = Vec::new();
    for (index, row) in table.rows.iter().enumerate() {
        let text = table.time_of(row);
        if text.trim().is_empty() {
            return Err(Message::new("recording-no-time").with("line", row.line).into());
        }
        let stamp = Stamp::parse(&text).ok_or_else(|| about("recording-bad-time", index))?;
        let form = |stamp: &Stamp| (stamp.day.is_some(), stamp.zone.is_some());
        if stamps.first().is_some_and(|first| form(first) != form(&stamp)) {
            return Err(about("recording-mixed-times", index).into());
        }
        stamps.push(stamp);
    }

    let pairs = stamps.iter().enumerate().filter_map(|(index, stamp)| match stamp.day {
        Some(Day::EitherWay { first, second, .. }) if first != second => Some((index, first, second)),
        _ => None,
    });
    let day_first = match (pairs.clone().find(|(_, first, second)| *first.max(second) > 12), pairs.min()) {
        (Some((_, first, _)), _) => first > 12,
        (None, Some((index, ..))) => dialogue.ask(
            "date-order",
            about("recording-ask-date-order", index),
            [
                ("day", Message::new("recording-day-first"), true),
                ("month", Message::new("recording-month-first"), false),
            ],
        )?,
        (None, None) => true,
    };

    let mut times = Vec::new();
    for (index, stamp) in stamps.iter().enumerate() {
        let start = stamp.day.map_or(Some(0), |day| day.start(day_first));
        let start = start.ok_or_else(|| about("recording-bad-date", index))?;
        times.push(start + stamp.clock.unwrap_or(0) - stamp.zone.unwrap_or(0));
    }
    if stamps[0].day.is_none() {
        let unwound = past_midnight(&times).map_err(|index| about("recording-needs-date", index))?;
        if let Some(index) = times.iter().zip(&unwound).position(|(before, after)| before != after) {
            dialogue.notes.push(about("recording-note-midnight", index));
        }
        times = unwound;
    }
    Ok(times)
}

/// Times of day run one way, so a leap of over half a day the other way is midnight. A shorter one could be a
/// misplaced row or another day, and its index is the error.
fn past_midnight(clocks: &[i64]) -> Result<Vec<i64>, usize> {
    let nearest = |pair: &[i64]| (pair[1] - pair[0] + DAY / 2 - 1).rem_euclid(DAY) - DAY / 2 + 1;
    let way = if clocks.windows(2).map(|pair| nearest(pair).signum()).sum::<i64>() < 0 { -1 } else { 1 };
    let mut times = vec![clocks[0]];
    let mut days = 0;
    for (before, pair) in clocks.windows(2).enumerate() {
        match (pair[0] - pair[1]) * way {
            ..=0 => {}
            back if back >= DAY / 2 => days += way,
            _ => return Err(before + 1),
        }
        times.push(pair[1] + days * DAY);
    }
    Ok(times)
}
