//! A test as data: limiters to make and calls to send. It can be replayed with calls left out.

use std::rc::Rc;

use super::story::describe_key;
use super::subject::{Answer, Settings, Subject};
use crate::challenge::report::Fault;
use crate::message::Message;

/// A present-day Unix time, in milliseconds.
pub const UNIX: u64 = 1_790_000_000_123;
pub const YEAR: u64 = 365 * 24 * 3_600_000;
pub const KEY: &str = "alice";

#[derive(Clone, Copy)]
pub struct Limiter {
    pub settings: Settings,
    pub made_at: u64,
}

#[derive(Clone)]
pub struct Call {
    pub limiter: usize,
    pub key: Rc<str>,
    pub at: u64,
}

impl Call {
    pub fn shares_bucket_with(&self, other: &Self) -> bool {
        self.limiter == other.limiter && self.key == other.key
    }
}

#[derive(Clone)]
pub struct Script {
    pub limiters: Vec<Limiter>,
    pub calls: Vec<Call>,
    /// Where the next call goes, and when.
    next: Call,
}

fn settings(capacity: u32, per_second: f64) -> Settings {
    Settings { capacity, gain: (per_second * 1e3).round() as u32 }
}

impl Script {
    pub fn new(capacity: u32, per_second: f64, start: u64) -> Self {
        let limiters = vec![Limiter { settings: settings(capacity, per_second), made_at: start }];
        Self { limiters, calls: Vec::new(), next: Call { limiter: 0, key: KEY.into(), at: start } }
    }

    /// A script that begins by taking every token, with no denial.
    pub fn drained(capacity: u32, per_second: f64, start: u64) -> Self {
        Self::new(capacity, per_second, start).take(capacity)
    }

    pub fn now(&self) -> u64 {
        self.next.at
    }

    pub fn settings(&self) -> Settings {
        self.limiters[self.next.limiter].settings
    }

    pub fn add_limiter(mut self, capacity: u32, per_second: f64) -> Self {
        self.limiters.push(Limiter { settings: settings(capacity, per_second), made_at: self.now() });
        self
    }

    pub fn limiter(mut self, limiter: usize) -> Self {
        self.next.limiter = limiter;
        self
    }

    pub fn key(mut self, key: &str) -> Self {
        self.next.key = key.into();
        self
    }

    pub fn wait(mut self, ms: u64) -> Self {
        self.next.at += ms;
        self
    }

    /// Waits as long as these tokens take to earn, to the nearest millisecond.
    pub fn earn(self, tokens: f64) -> Self {
        let ms = tokens * 1e6 / f64::from(self.settings().gain);
        self.wait(ms.round() as u64)
    }

    pub fn take(mut self, times: u32) -> Self {
        self.calls.extend(std::iter::repeat_n(self.next.clone(), times as usize));
        self
    }

    /// Asks for one more than a full bucket holds.
    pub fn overdraw(self) -> Self {
        let capacity = self.settings().capacity;
        self.take(capacity + 1)
    }

    pub fn poll(self, every_ms: u64, times: u32) -> Self {
        self.repeat(times, |script| script.wait(every_ms).take(1))
    }

    pub fn repeat(self, times: u32, step: impl Fn(Self) -> Self) -> Self {
        (0..times).fold(self, |script, _| step(script))
    }

    /// The same calls on a key that has been seen once and left to fill.
    pub fn on_known_key(mut self) -> Self {
        let Settings { capacity, gain } = self.settings();
        let fill_ms = (u64::from(capacity) + 1) * 1_000_000 / u64::from(gain) + 1;
        let first = self.calls[0].clone();
        self.calls.iter_mut().for_each(|call| call.at += fill_ms);
        self.calls.insert(0, first);
        self
    }

    /// The calls up to `last` on its own bucket alone, less the earlier ones that `keep` turns down.
    pub fn alone(&self, last: usize, keep: impl Fn(usize) -> bool) -> Self {
        let target = &self.calls[last];
        let calls = (0..=last)
            .filter(|&index| self.calls[index].shares_bucket_with(target) && (index == last || keep(index)))
            .map(|index| Call { limiter: 0, ..self.calls[index].clone() })
            .collect();
        Self {
            limiters: vec![self.limiters[target.limiter]],
            calls,
            next: Call { limiter: 0, ..target.clone() },
        }
    }

    pub fn run(&self, subject: &mut dyn Subject) -> Result<Vec<Answer>, Fault> {
        subject.reset()?;
        let mut unmade = self.limiters.iter().peekable();
        let mut answers = Vec::with_capacity(self.calls.len());
        for call in &self.calls {
            while let Some(limiter) = unmade.next_if(|limiter| limiter.made_at <= call.at) {
                subject.create(limiter.settings, limiter.made_at)?;
            }
            answers
                .push(subject.take(call.limiter, &call.key, call.at).map_err(|fault| during(call, fault))?);
        }
        Ok(answers)
    }
}

/// Names the key when it is an unusual one, since it may be the cause.
fn during(call: &Call, fault: Fault) -> Fault {
    if &*call.key == KEY {
        return fault;
    }
    let message =
        Message::new("fault-with-key").with("cause", fault.message).with("key", describe_key(&call.key));
    Fault { message, ..fault }
}
