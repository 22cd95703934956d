//! One client of five floods a service, with the submission as its limiter.

use std::collections::VecDeque;

use super::outcome::{Load, LoadPicture};
use super::server::{self, Decisions, Front, RUSH, Served, is_in_time, millis};
use crate::challenge::report::Fault;
use crate::challenge::subject::Subject;
use crate::challenge::token_bucket::adapter;
use crate::clock::Instant;
use crate::message::Message;
use crate::sim::Visit;
use crate::sim::scenario::{Arrivals, Client};

const POLITE: [&str; 4] = ["ada", "ben", "cho", "dev"];
const NOISY: &str = "eve";
const USUAL_PER_SECOND: f64 = 2.0;
const FLOOD_PER_SECOND: f64 = 60.0;
const CAPACITY: u32 = 10;
const REFILL_PER_SECOND: f64 = 6.0;

/// What the limiter allows waits in a plain queue.
struct OwnLimiter<'a, 'host> {
    subject: &'a mut Subject<'host>,
    allowed: VecDeque<usize>,
}

impl Front for OwnLimiter<'_, '_> {
    fn arrive(&mut self, request: usize, client: usize, now: Instant) -> Result<Decisions, Fault> {
        let key = POLITE.get(client).unwrap_or(&NOISY);
        if adapter::take(self.subject, 0, key, millis(now))?.allowed {
            self.allowed.push_back(request);
            return Ok(Decisions::default());
        }
        Ok(Decisions { refused: vec![request], handed_out: None })
    }

    fn next(&mut self, _now: Instant) -> Result<Decisions, Fault> {
        Ok(Decisions { refused: Vec::new(), handed_out: self.allowed.pop_front() })
    }
}

pub fn play(subject: &mut Subject) -> Result<Load, Fault> {
    subject.start_test()?;
    adapter::create(subject, CAPACITY, REFILL_PER_SECOND, 0)?;
    let flood = Arrivals::Spike {
        per_second: USUAL_PER_SECOND,
        peak_per_second: FLOOD_PER_SECOND,
        at_seconds: RUSH[0],
        for_seconds: RUSH[1] - RUSH[0],
    };
    let mut clients =
        Vec::from(POLITE.map(|name| Client::new(name, Arrivals::Poisson { per_second: USUAL_PER_SECOND })));
    clients.push(Client::new(NOISY, flood));
    let run = Served::new(clients, &mut OwnLimiter { subject, allowed: VecDeque::new() })?;

    let with_clients = run.0.visits.iter().zip(&run.0.requests);
    let polite: Vec<&Visit> =
        with_clients.filter(|(_, request)| request.flow < POLITE.len()).map(|(visit, _)| visit).collect();
    let failed_by = |now| {
        let has_failed = |visit: &Visit| !is_in_time(visit) && visit.ended.min(visit.abandoned) <= now;
        polite.iter().filter(|visit| has_failed(visit)).count() as f64
    };
    let failures = run.series(failed_by);
    let summary = run
        .summary()
        .with("polite", polite.len())
        .with("failed", failures.0.last().copied().unwrap_or_default());
    let setting = Message::new("load-setting")
        .with("usual", USUAL_PER_SECOND)
        .with("peak", FLOOD_PER_SECOND)
        .with("burst", CAPACITY)
        .with("rate", REFILL_PER_SECOND);
    Ok(Load::new(
        LoadPicture::Server(run.picture(None, failures)),
        server::describe(setting),
        summary,
        server::timeline(),
    ))
}
