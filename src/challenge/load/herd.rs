//! The `herd` lab's system, in which every client runs the submission's retry loop.
//!
//! Until a client is let in, all its replies are the same refusal. So its loop is first run alone against refusals, to
//! learn when it would call. The server then says which of those calls is its last.

use std::collections::VecDeque;

use super::outcome::{Load, LoadPicture};
use crate::challenge::report::Fault;
use crate::challenge::retry::case::{Chance, Reply, RetryCase};
use crate::challenge::retry::trial::RetryTrial;
use crate::challenge::subject::Subject;
use crate::clock::{Instant, Span};
use crate::lab::Timeline;
use crate::lab::labs::herd::{CHARTED, CLIENTS, FINE, HerdLane, HerdPicture, SERVICE};
use crate::message::Message;
use crate::sim::{Calendar, End, Purpose, Reason, Visit};

const WORKERS: usize = 100;
const BASE_MS: u32 = 100;
const CAP_MS: u32 = 1000;
/// Waves of clients with no jitter need ten.
const ATTEMPTS: u32 = 12;
/// A client that would call later than this has as good as given up.
const HORIZON_MS: f64 = 300_000.0;

pub fn play(subject: &mut Subject) -> Result<Load, Fault> {
    let visits = serve(&calls_if_refused(subject)?);
    let mut lane = HerdLane::new("", &visits, FINE);
    let served = lane.served.0.len();
    let peak = lane.peak.0.last().copied().unwrap_or_default();
    let finish = visits.iter().map(|visit| visit.ended).max().unwrap_or(Instant::EPOCH);

    // The picture takes a client's last call to be the one that is let in, so one that gives up gets a call that never comes.
    let mut is_served = vec![false; CLIENTS as usize];
    for visit in visits.iter().filter(|visit| visit.end == Some(End::Served)) {
        is_served[visit.request.unwrap_or_default() as usize] = true;
    }
    for client in (0..CLIENTS).filter(|&client| !is_served[client as usize]) {
        lane.sent.push(f64::INFINITY);
        lane.client.push(client.into());
    }

    let setting = Message::new("load-setting")
        .with("clients", CLIENTS)
        .with("workers", WORKERS)
        .with("service", SERVICE)
        .with("attempts", ATTEMPTS)
        .with("base", BASE_MS)
        .with("cap", CAP_MS);
    let summary = Message::new("load-summary")
        .with("served", served)
        .with("lost", CLIENTS as usize - served)
        .with("calls", visits.len())
        .with("finish", finish.since_epoch())
        .with("peak", peak);
    let end = finish.max(CHARTED);
    let rest = (end - CHARTED).as_secs_f64();
    let timeline =
        Timeline::steady(Instant::from_millis(800), 0.2).then(CHARTED, 0.5).then(end, (rest / 3.0).max(0.5));
    let picture = HerdPicture {
        clients: CLIENTS,
        bin: FINE.as_secs_f64(),
        charted: CHARTED.as_secs_f64(),
        tallest: peak,
        lanes: vec![lane],
    };
    Ok(Load::new(LoadPicture::Herd(picture), setting, summary, timeline))
}

/// For each client, the times of its calls.
fn calls_if_refused(subject: &mut Subject) -> Result<Vec<Vec<Instant>>, Fault> {
    let chance = Chance::Crowd { clients: CLIENTS as usize, is_follow_up: false };
    let case =
        RetryCase { base_ms: BASE_MS, cap_ms: CAP_MS, chance, ..RetryCase::new(ATTEMPTS, &[Reply::BUSY]) };
    let trial = RetryTrial::play(case, subject).map_err(|crash| crash.fault)?;
    let instants = |calls: &[f64]| {
        let in_sight = calls.iter().take_while(|ms| (0.0..=HORIZON_MS).contains(*ms));
        in_sight.map(|&ms| Instant::EPOCH + Span::from_millis_f64(ms)).collect()
    };
    Ok(trial.runs.iter().take(CLIENTS as usize).map(|run| instants(&run.calls)).collect())
}

/// Every call that is made, in order.
fn serve(calls: &[Vec<Instant>]) -> Vec<Visit> {
    let mut calendar = Calendar::default();
    for (client, own) in calls.iter().enumerate() {
        if let Some(&first) = own.first() {
            calendar.schedule(first, (client, 0));
        }
    }
    let mut busy_until = VecDeque::new();
    let mut visits = Vec::new();
    while let Some((now, (client, attempt))) = calendar.pop() {
        while busy_until.pop_front_if(|until| *until <= now).is_some() {}
        let purpose = if attempt == 0 { Purpose::First } else { Purpose::Retry };
        let visit = Visit { request: Some(client as u32), ..Visit::new(purpose, 0, now) };
        if busy_until.len() < WORKERS {
            busy_until.push_back(now + SERVICE);
            visits.push(Visit { ended: now + SERVICE, end: Some(End::Served), ..visit });
            continue;
        }
        visits.push(Visit { ended: now, end: Some(End::Rejected(Reason::Shed)), ..visit });
        if let Some(&next) = calls[client].get(attempt + 1) {
            calendar.schedule(next.max(now), (client, attempt + 1));
        }
    }
    visits
}
