//! From rows at their own times to a value at every even step.

use super::layout::Sheet;
use super::times::DAY;
use super::{Dialogue, Interruption, MAX_DAYS, MAX_ROWS, RecordedTraffic, RecordingResult, excerpt};
use crate::clock::Span;
use crate::message::Message;

pub struct Grid {
    step_ms: i64,
    /// In order of time: its step, and the rows that have it.
    instants: Vec<(usize, Vec<usize>)>,
}

impl Grid {
    pub fn fit(table: &Sheet, times: &[i64], dialogue: &mut Dialogue) -> Result<Self, Message> {
        let about = |id, index: usize| table.rows[index].about(id, &table.time_of(&table.rows[index]));
        let mut order = Vec::from_iter(0..times.len());
        order.sort_by_key(|index| times[*index]);
        let groups = Vec::from_iter(order.chunk_by(|a, b| times[*a] == times[*b]));
        let waits = Vec::from_iter(groups.windows(2).map(|pair| times[pair[1][0]] - times[pair[0][0]]));
        if waits.is_empty() {
            return Err(Message::new("recording-too-short"));
        }
        let first = order[0];
        let last = order[order.len() - 1];
        if times[last] - times[first] > i64::from(MAX_DAYS) * DAY {
            let message = Message::new("recording-too-long").with("limit", MAX_DAYS);
            return Err(message.with("first", table.rows[first].line).with("last", table.rows[last].line));
        }
        if !times.is_sorted() {
            let newest_first = times.iter().rev().is_sorted();
            dialogue.notes.push(Message::new(if newest_first {
                "recording-note-reversed"
            } else {
                "recording-note-sorted"
            }));
        }

        let step_ms = step_of(&waits);
        let uneven = waits.iter().position(|wait| !fits(*wait, step_ms));
        dialogue.notes.extend(uneven.map(|before| about("recording-note-uneven", groups[before + 1][0])));
        let mut instants = vec![(0, groups[0].to_vec())];
        let mut at = 0;
        for (rows, wait) in groups[1..].iter().zip(waits) {
            // Counting from the row before keeps a clock that drifts from opening a gap.
            at = if uneven.is_some() {
                steps_in(times[rows[0]] - times[first], step_ms)
            } else {
                at + steps_in(wait, step_ms)
            };
            if at >= MAX_ROWS as i64 {
                return Err(Message::new("recording-too-many-steps")
                    .with("step", span(step_ms))
                    .with("limit", MAX_ROWS));
            }
            instants.push((at as usize, rows.to_vec()));
        }
        Ok(Self { step_ms, instants })
    }

    pub fn step(&self) -> Span {
        span(self.step_ms)
    }

    pub fn fill(
        &self,
        table: &Sheet,
        rates: &[Option<f64>],
        mut dialogue: Dialogue,
    ) -> Result<RecordingResult, Interruption> {
        let known = self.known(table, rates, &mut dialogue)?;
        let by_step = known.chunk_by(|a, b| a.step == b.step);
        let steps = Vec::from_iter(
            by_step.map(|same| (same[0].step, mean(&Vec::from_iter(same.iter().map(|point| point.rate))))),
        );
        let [(start, first), .., (end, _)] = steps[..] else {
            return Err(Message::new("recording-too-short").into());
        };
        let mut per_second = vec![first];
        let mut gaps = Vec::new();
        for (&(from, before), &(to, after)) in steps.iter().zip(&steps[1..]) {
            per_second.extend(
                (1..to - from).map(|step| before + (after - before) * step as f64 / (to - from) as f64),
            );
            per_second.push(after);
            if to - from > 1 {
                gaps.push((from + 1 - start, to - start));
            }
        }

        let time = |point: &Datum| excerpt(&table.time_of(&table.rows[point.row]));
        let read =
            Message::new("recording-note-read").with("count", per_second.len()).with("step", self.step());
        let mut notes = vec![read.with("from", time(&known[0])).with("to", time(&known[known.len() - 1]))];
        notes.append(&mut dialogue.notes);
        let outside = self.instants.iter().filter(|(step, _)| !(start..=end).contains(step));
        let trimmed: usize = outside.map(|(_, rows)| rows.len()).sum();
        if trimmed > 0 {
            notes.push(Message::new("recording-note-trimmed").with("count", trimmed));
        }
        if let Some(longest) = gaps.iter().map(|(from, to)| to - from).max() {
            let filled = Message::new("recording-note-gaps").with("count", per_second.len() - steps.len());
            notes.push(filled.with("longest", span(longest as i64 * self.step_ms)));
        }
        let traffic = RecordedTraffic { step_seconds: self.step().as_secs_f64(), per_second };
        Ok(RecordingResult::Read { traffic, gaps, notes })
    }

    /// One rate for each time that has any.
    fn known(
        &self,
        table: &Sheet,
        rates: &[Option<f64>],
        dialogue: &mut Dialogue,
    ) -> Result<Vec<Datum>, Interruption> {
        let valued =
            |rows: &[usize]| Vec::from_iter(rows.iter().copied().filter(|row| rates[*row].is_some()));
        let instants = self.instants.iter().map(|(step, rows)| (*step, valued(rows)));
        let instants = Vec::from_iter(instants.filter(|(_, rows)| !rows.is_empty()));
        let mut repeats = instants.iter().flat_map(|(_, rows)| rows.windows(2));
        let count = repeats.clone().count();
        // Rows that differ only in a label are two series, even where their values agree.
        let differ = |pair: &&[usize]| table.rows[pair[0]].cells != table.rows[pair[1]].cells;
        let mut combine: Combine = highest;
        if let Some(pair) = repeats.find(differ) {
            let row = &table.rows[pair[1]];
            let prompt = row
                .about("recording-ask-repeats", &table.time_of(row))
                .with("other", table.rows[pair[0]].line);
            let options: [(_, _, Combine); 3] = [
                ("sum", Message::new("recording-repeats-sum"), |rates| rates.iter().sum()),
                ("mean", Message::new("recording-repeats-mean"), mean),
                ("highest", Message::new("recording-repeats-highest"), highest),
            ];
            combine = dialogue.ask("repeats", prompt, options)?;
        }
        if count > 0 {
            dialogue.notes.push(Message::new("recording-note-repeats").with("count", count));
        }
        let rate = |rows: &[usize]| combine(&Vec::from_iter(rows.iter().filter_map(|row| rates[*row])));
        Ok(instants
            .iter()
            .map(|(step, rows)| Datum { step: *step, row: rows[0], rate: rate(rows) })
            .collect())
    }
}

struct Datum {
    step: usize,
    row: usize,
    rate: f64,
}

type Combine = fn(&[f64]) -> f64;

fn mean(rates: &[f64]) -> f64 {
    rates.iter().sum::<f64>() / rates.len() as f64
}

fn highest(rates: &[f64]) -> f64 {
    rates.iter().copied().fold(0.0, f64::max)
}

fn span(ms: i64) -> Span {
    Span::from_millis(ms as u64)
}

fn steps_in(ms: i64, step: i64) -> i64 {
    (ms + step / 2) / step
}

/// Within a quarter of a step of a whole number of them.
fn fits(wait: i64, step: i64) -> bool {
    (wait - steps_in(wait, step).max(1) * step).abs() * 4 <= step
}

/// The median wait between rows or, where gaps are so common that the median is one, the tenth percentile.
fn step_of(waits: &[i64]) -> i64 {
    let mut sorted = waits.to_vec();
    sorted.sort_unstable();
    let [median, short] = [2, 10].map(|part| {
        let typical = sorted[(sorted.len() - 1) / part];
        let near = Vec::from_iter(waits.iter().filter(|wait| (**wait - typical).abs() * 4 <= typical));
        let mean = near.iter().copied().sum::<i64>() / near.len() as i64;
        // Scrapes come a little early or late: 59.98 s means a minute.
        let seconds = steps_in(mean, 1000) * 1000;
        if (seconds - mean).abs() * 20 <= mean { seconds } else { mean }
    });
    [median, short].into_iter().find(|step| waits.iter().all(|wait| fits(*wait, *step))).unwrap_or(median)
}
