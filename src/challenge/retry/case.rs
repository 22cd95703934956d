//! What the grader sends: the options, the server's replies and the random draws.

use serde::Serialize;

use super::draws::Draws;
use crate::challenge::dice::Dice;

/// Clients in a crowd. One more goes with them, which has the draws of the last.
pub const CROWD: usize = 64;
/// An outage of more attempts than this is a long one, whose own waits are enough to judge their spread.
pub const SHORT_OUTAGE: u32 = 100;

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
    pub const OK: Self = Self::new(200);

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
    /// One client, whose draws follow from this seed.
    Varied(u64),
    /// Many clients, a crowd at a time, each with draws of its own.
    Crowd { clients: usize, is_follow_up: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RetryCase {
    pub max_attempts: u32,
    pub base_ms: u32,
    pub cap_ms: u32,
    /// What `now()` reads at first. Every other time counts from here.
    pub start: u64,
    pub deadline: Option<u64>,
    /// Never empty. The last one repeats.
    pub replies: Vec<Reply>,
    #[serde(skip)]
    pub chance: Chance,
}

impl RetryCase {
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
        self.deadline.map_or(f64::INFINITY, |ms| ms as f64)
    }

    /// Whether this call's reply is worth retrying, and an attempt is left.
    pub fn may_retry_after(&self, call: usize) -> bool {
        self.reply(call).is_worth_retrying() && call + 1 < self.max_attempts as usize
    }

    pub fn is_crowd(&self) -> bool {
        matches!(self.chance, Chance::Crowd { .. })
    }

    pub fn in_crowd(self) -> Self {
        Self { chance: Chance::Crowd { clients: CROWD, is_follow_up: false }, ..self }
    }

    /// The same as far as the wait after this call, and then over as soon as can be.
    pub fn up_to(&self, call: usize) -> Self {
        let replies = (0..=call).map(|call| self.reply(call)).chain([Reply::OK]).collect();
        Self { replies, ..self.clone() }
    }

    /// One for each client. In a crowd, the last two are twins, and their first draw is 0.
    pub fn draws(&self) -> Vec<Draws> {
        match self.chance {
            Chance::Steady(draw) => vec![Draws::steady(draw)],
            Chance::Varied(seed) => vec![Draws::varied(&mut Dice::new(seed))],
            Chance::Crowd { clients, .. } => {
                let dice = &mut Dice::new(clients as u64);
                (1..clients).map(|_| Draws::varied(dice)).chain([Draws::FROM_ZERO; 2]).collect()
            }
        }
    }

    pub fn is_long_outage(&self) -> bool {
        let is_endless = self.replies.last().is_some_and(|reply| reply.is_worth_retrying());
        self.max_attempts > SHORT_OUTAGE && (is_endless || self.replies.len() > SHORT_OUTAGE as usize)
    }
}
