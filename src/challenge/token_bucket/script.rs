//! A test as data: limiters to make and calls to send. It can be replayed with calls left out.

use std::rc::Rc;

use crate::challenge::contract::Id;

/// A present-day Unix time, in milliseconds.
pub const UNIX: u64 = 1_790_000_000_123;
pub const YEAR: u64 = 365 * 24 * 3_600_000;
pub const KEY: &str = "alice";
/// The keys of a crowd are this, and a number.
pub const CLIENT: &str = "client-";

/// What a limiter is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BucketOptions {
    pub capacity: u32,
    /// Millionths of a token each millisecond, in which a rate with three decimals is whole.
    pub gain: u32,
}

impl BucketOptions {
    pub fn refill_per_second(self) -> f64 {
        f64::from(self.gain) / 1e3
    }
}

/// Which requirement a script's wrong answers are charged to.
#[derive(Clone, Copy)]
pub enum Aim {
    /// This one, if they break it.
    Directed(Id),
    /// Whichever explains the first of them.
    Traffic,
    /// The same, but a known fault could show here in the guise of another. So it only guards a pass.
    Guard,
    /// The last call's answer is charged as this earlier breach was.
    Retell { requirement: Id, may_echo: &'static [Id] },
}

#[derive(Clone, Copy)]
pub struct MadeLimiter {
    pub settings: BucketOptions,
    pub made_at: u64,
}

#[derive(Clone)]
pub struct Take {
    pub limiter: usize,
    pub key: Rc<str>,
    pub at: u64,
}

impl Take {
    pub fn shares_bucket_with(&self, other: &Self) -> bool {
        self.limiter == other.limiter && self.key == other.key
    }
}

#[derive(Clone)]
pub struct BucketScript {
    pub limiters: Vec<MadeLimiter>,
    pub calls: Vec<Take>,
    pub aim: Aim,
    /// Where the next call goes, and when.
    next: Take,
}

fn settings(capacity: u32, per_second: f64) -> BucketOptions {
    BucketOptions { capacity, gain: (per_second * 1e3).round() as u32 }
}

impl BucketScript {
    pub fn new(capacity: u32, per_second: f64, start: u64) -> Self {
        let limiters = vec![MadeLimiter { settings: settings(capacity, per_second), made_at: start }];
        let next = Take { limiter: 0, key: KEY.into(), at: start };
        Self { limiters, calls: Vec::new(), aim: Aim::Guard, next }
    }

    pub fn aimed(self, aim: Aim) -> Self {
        Self { aim, ..self }
    }

    /// A script that begins by taking every token, with no denial.
    pub fn drained(capacity: u32, per_second: f64, start: u64) -> Self {
        Self::new(capacity, per_second, start).take(capacity)
    }

    pub fn now(&self) -> u64 {
        self.next.at
    }

    pub fn settings(&self) -> BucketOptions {
        self.limiters[self.next.limiter].settings
    }

    pub fn add_limiter(mut self, capacity: u32, per_second: f64) -> Self {
        self.limiters.push(MadeLimiter { settings: settings(capacity, per_second), made_at: self.now() });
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

    /// One call from each of many clients.
    pub fn visit(self, clients: impl IntoIterator<Item = u32>, gap_ms: u64) -> Self {
        clients
            .into_iter()
            .fold(self, |script, client| script.key(&format!("{CLIENT}{client}")).poll(gap_ms, 1))
    }

    /// Without the calls after this one.
    pub fn up_to(mut self, last: usize) -> Self {
        self.calls.truncate(last + 1);
        self
    }

    /// The same calls on a key that has been seen once and left to fill.
    pub fn on_known_key(mut self) -> Self {
        let BucketOptions { capacity, gain } = self.settings();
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
            .map(|index| Take { limiter: 0, ..self.calls[index].clone() })
            .collect();
        Self {
            limiters: vec![self.limiters[target.limiter]],
            calls,
            aim: self.aim,
            next: Take { limiter: 0, ..target.clone() },
        }
    }
}
