//! What the grader sends: the options, the server's replies and the random draws.

use serde::Serialize;

use crate::sim::{Random, Seed};

/// Clients in a crowd. One more follows them, with the draws of the first.
pub const CROWD: usize = 64;
/// Draws repeat after a prime number of them, so that taking every second or third still meets them all.
const SHORT_CYCLE: usize = 23;
const LONG_CYCLE: usize = 1103;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    pub status: u32,
    /// In seconds.
    pub retry_after: Option<u32>,
    pub takes_ms: u32,
}

impl Reply {
    pub const BUSY: Self = Self::new(503);

    pub const fn new(status: u32) -> Self {
        Self { status, retry_after: None, takes_ms: 0 }
    }

    pub fn after(self, seconds: u32) -> Self {
        Self { retry_after: Some(seconds), ..self }
    }

    pub fn taking(self, takes_ms: u32) -> Self {
        Self { takes_ms, ..self }
    }

    pub fn is_worth_retrying(self) -> bool {
        self.status == 429 || self.status >= 500
    }

    pub fn least_wait(self) -> f64 {
        f64::from(self.retry_after.unwrap_or(0)) * 1000.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// One client, whose every draw is this.
    Steady(f64),
    /// One client, whose draws cover the range evenly, in an order that this decides.
    Shuffled(u64),
    /// Many clients at once. Their first draws cover the range evenly, as do their second, and so on.
    Crowd,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Case {
    pub max_attempts: u32,
    pub base_ms: u32,
    pub cap_ms: u32,
    /// What `now()` reads at first. Every other time counts from here.
    pub start: u64,
    pub deadline: Option<u32>,
    /// Never empty. The last one repeats.
    pub replies: Vec<Reply>,
    #[serde(skip)]
    pub chance: Chance,
}

impl Case {
    /// The cap is out of reach and there is no deadline, so a case tests only what it adds.
    pub fn new(max_attempts: u32, replies: &[Reply]) -> Self {
        Self {
            max_attempts,
            base_ms: 100,
            cap_ms: 60_000,
            start: 0,
            deadline: None,
            replies: replies.to_vec(),
            chance: Chance::Steady(0.5),
        }
    }

    pub fn reply(&self, call: usize) -> Reply {
        self.replies[call.min(self.replies.len() - 1)]
    }

    /// For the wait after this call, counted from 0.
    pub fn ceiling(&self, call: usize) -> f64 {
        (u64::from(self.base_ms) << call.min(32)).min(self.cap_ms.into()) as f64
    }

    pub fn is_capped(&self, call: usize) -> bool {
        self.ceiling(call) == f64::from(self.cap_ms)
    }

    pub fn deadline_ms(&self) -> f64 {
        self.deadline.map_or(f64::INFINITY, f64::from)
    }

    /// Each client's draws.
    pub fn draws(&self) -> Vec<Vec<f64>> {
        match self.chance {
            Chance::Steady(draw) => vec![vec![draw]],
            Chance::Shuffled(seed) => {
                let count = if self.max_attempts as usize > CROWD { LONG_CYCLE } else { SHORT_CYCLE };
                vec![shuffled(count, 0.0, &mut Seed(seed).stream())]
            }
            Chance::Crowd => {
                let mut random = Seed(0).stream();
                let turns: Vec<_> = (0..SHORT_CYCLE).map(|_| shuffled(CROWD, 0.5, &mut random)).collect();
                (0..=CROWD).map(|client| turns.iter().map(|turn| turn[client % CROWD]).collect()).collect()
            }
        }
    }
}

fn shuffled(count: usize, offset: f64, random: &mut Random) -> Vec<f64> {
    let mut draws: Vec<_> = (0..count).map(|step| (step as f64 + offset) / count as f64).collect();
    for last in 1..count {
        draws.swap(last, random.below(last + 1));
    }
    draws
}
