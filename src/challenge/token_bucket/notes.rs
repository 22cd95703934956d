//! Faults that the contract allows, and that limiters in production are most often reported for.

use super::adapter::{create, take};
use super::script::{CLIENT, KEY, UNIX};
use crate::challenge::contract::Id;
use crate::challenge::report::Fault;
use crate::challenge::subject::Subject;

const HOUR: u64 = 3_600_000;
/// Keys come in batches, until there are more than the contract ever sends: a limiter may wait for that many.
const BATCH: u64 = 400;
const BATCHES: u64 = 14;
/// No key can be kept in less.
const BYTES_A_KEY: f64 = 8.0;

pub fn of(subject: &mut Subject) -> Vec<Id> {
    let mut notes = after_a_step_back(subject).unwrap_or_else(|_| vec!["clock-back-crashes"]);
    let scans = scans_its_keys(subject).unwrap_or(false);
    notes.extend(never_forgets(subject).then_some("never-forgets"));
    notes.extend(scans.then_some("scans-keys"));
    notes
}

/// The clock is set back by an hour, and then put right. In truth no time has passed.
fn after_a_step_back(subject: &mut Subject) -> Result<Vec<Id>, Fault> {
    const CAPACITY: usize = 5;
    let mut decisions = |times: &[u64]| -> Result<Vec<bool>, Fault> {
        subject.start_test()?;
        create(subject, CAPACITY as u32, 1.0, UNIX)?;
        times.iter().map(|&at| Ok(take(subject, 0, KEY, at)?.allowed)).collect()
    };
    let drained = decisions(&[&[UNIX; CAPACITY][..], &[UNIX - HOUR, UNIX]].concat())?;
    let nearly_full = decisions(&[UNIX, UNIX - HOUR])?;

    let mut notes = Vec::new();
    notes.extend(drained[CAPACITY..].contains(&true).then_some("clock-back-mints"));
    notes.extend((!nearly_full[1]).then_some("clock-back-locks-out"));
    Ok(notes)
}

/// A new key costs far more steps among 700 others than among 100.
fn scans_its_keys(subject: &mut Subject) -> Result<bool, Fault> {
    subject.start_test()?;
    create(subject, 1, 0.01, UNIX)?;
    let mut steps_for = |clients: std::ops::Range<u64>| -> Result<f64, Fault> {
        let before = subject.steps();
        for client in clients {
            take(subject, 0, &format!("{CLIENT}{client}"), UNIX + client)?;
        }
        Ok(subject.steps() - before)
    };
    let among_few = steps_for(0..200)?;
    steps_for(200..600)?;
    let among_many = steps_for(600..800)?;
    // Half a step for each further key on each call. The steps of a sweep now and then come nowhere near that.
    Ok(among_many > 2.5 * among_few && among_many - among_few >= 0.5 * 600.0 * 200.0)
}

/// Clients come once each, a minute apart, so every bucket but the newest is full. Still the memory only grows.
fn never_forgets(subject: &mut Subject) -> bool {
    let mut held = Vec::new();
    let mut watch = || -> Result<(), Fault> {
        subject.start_test()?;
        create(subject, 2, 1.0, UNIX)?;
        for batch in 0..BATCHES {
            for client in batch * BATCH..(batch + 1) * BATCH {
                take(subject, 0, &format!("{CLIENT}{client}"), UNIX + client * 60_000)?;
            }
            held.push(subject.held_bytes());
            if !only_grows(&held) {
                break;
            }
        }
        Ok(())
    };
    // A limiter that scans its keys runs out of steps on the way, and is judged on what was seen by then.
    let _ = watch();
    held.len() >= 3 && only_grows(&held)
}

fn only_grows(held: &[f64]) -> bool {
    held.windows(2).all(|pair| pair[1] - pair[0] >= BYTES_A_KEY * BATCH as f64)
}
