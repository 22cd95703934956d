//! A rush at twice what the workers can serve, with the submission as their queue.

use super::outcome::{Load, LoadPicture};
use super::server::{self, Decisions, Front, RUSH, Served, TIMEOUT, millis};
use crate::challenge::bounded_queue::adapter::{self, garbled};
use crate::challenge::bounded_queue::script::{Action, QueueOptions};
use crate::challenge::report::Fault;
use crate::challenge::subject::Subject;
use crate::clock::Instant;
use crate::message::Message;
use crate::sim::scenario::{Arrivals, Client};

const USUAL_PER_SECOND: f64 = 12.0;
const PEAK_PER_SECOND: f64 = 40.0;
const OPTIONS: QueueOptions = QueueOptions {
    capacity: 20,
    timeout: TIMEOUT.as_micros() / 1000,
    service: 500,
    retry_after: 1000,
    epoch: 0,
};

struct OwnQueue<'a, 'host> {
    subject: &'a mut Subject<'host>,
    offered: usize,
}

impl OwnQueue<'_, '_> {
    fn step(&mut self, action: Action, now: Instant) -> Result<Decisions, Fault> {
        let step = adapter::step(self.subject, action, millis(now))?;
        let request = |id: usize| {
            Some(id.wrapping_sub(1)).filter(|&request| request < self.offered).ok_or_else(garbled)
        };
        Ok(Decisions {
            refused: step.refused.iter().map(|(id, ..)| request(*id)).collect::<Result<_, _>>()?,
            handed_out: step.served.map(request).transpose()?,
        })
    }
}

impl Front for OwnQueue<'_, '_> {
    fn arrive(&mut self, _request: usize, _client: usize, now: Instant) -> Result<Decisions, Fault> {
        self.offered += 1;
        self.step(Action::Work, now)
    }

    fn next(&mut self, now: Instant) -> Result<Decisions, Fault> {
        self.step(Action::Next, now)
    }
}

pub fn play(subject: &mut Subject) -> Result<Load, Fault> {
    subject.start_test()?;
    adapter::create(subject, OPTIONS)?;
    let rush = Arrivals::Spike {
        per_second: USUAL_PER_SECOND,
        peak_per_second: PEAK_PER_SECOND,
        at_seconds: RUSH[0],
        for_seconds: RUSH[1] - RUSH[0],
    };
    let run = Served::new(vec![Client::new("visitors", rush)], &mut OwnQueue { subject, offered: 0 })?;

    let setting = Message::new("load-setting")
        .with("usual", USUAL_PER_SECOND)
        .with("peak", PEAK_PER_SECOND)
        .with("places", OPTIONS.capacity)
        .with("slow", OPTIONS.service);
    let picture = run.picture(Some(OPTIONS.capacity as u32), run.ages());
    Ok(Load::new(LoadPicture::Server(picture), server::describe(setting), run.summary(), server::timeline()))
}
