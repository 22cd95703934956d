//! The exact bucket that answers are held to, and how much rounding it forgives.
//!
//! Unlike a limiter it follows the submission's decisions, since at a token's edge either one is right.

use super::adapter::Answer;
use super::script::BucketOptions;

/// Balances are in millionths of a token.
const TOKEN: i64 = 1_000_000;
/// The contract's promise: rounding is never forgiven as much as a twentieth of a token.
const MAX_NOISE: f64 = 0.05 * TOKEN as f64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The key's first instant.
    First,
    /// An instant at which the key was found past full.
    PastFull,
    Other,
}

#[derive(Clone, Copy)]
pub struct Reference {
    settings: BucketOptions,
    balance: i64,
    now: u64,
    allowed_since_full: u32,
    pub moment: Phase,
    /// Whether the cap has ever had anything to do.
    pub has_overflowed: bool,
}

impl Reference {
    pub fn new(settings: BucketOptions, now: u64) -> Self {
        let balance = i64::from(settings.capacity) * TOKEN;
        Self { settings, balance, now, allowed_since_full: 0, moment: Phase::First, has_overflowed: false }
    }

    /// The bucket at a later time, before any call then.
    pub fn at(self, now: u64) -> Self {
        if now == self.now {
            return self;
        }
        let full = i64::from(self.settings.capacity) * TOKEN;
        let uncapped = self.balance + (now - self.now) as i64 * i64::from(self.settings.gain);
        let later = Self { balance: uncapped.min(full), now, moment: Phase::Other, ..self };
        if (uncapped - full) as f64 > later.noise() {
            Self { allowed_since_full: 0, moment: Phase::PastFull, has_overflowed: true, ..later }
        } else {
            later
        }
    }

    pub fn follow(&mut self, allowed: bool) {
        if allowed {
            self.balance -= TOKEN;
            self.allowed_since_full += 1;
        }
    }

    pub fn tokens(&self) -> f64 {
        self.balance as f64 / TOKEN as f64
    }

    pub fn has_token(&self) -> bool {
        self.balance >= TOKEN
    }

    /// Whether either decision is right.
    pub fn is_on_edge(&self) -> bool {
        self.moment == Phase::Other && (self.balance - TOKEN).abs() as f64 <= self.noise()
    }

    pub fn accepts_decision(&self, answer: Answer) -> bool {
        answer.allowed == self.has_token() || self.is_on_edge()
    }

    pub fn accepts_wait(&self, answer: Answer) -> bool {
        let wait = answer.retry_after_ms;
        if answer.allowed {
            return wait == 0.0;
        }
        let exact = self.wait_ms();
        let noise = self.noise_ms();
        wait > 0.0 && wait >= exact - noise && wait <= (exact + noise).ceil() + 1.0
    }

    pub fn accepts(&self, answer: Answer) -> bool {
        self.accepts_decision(answer) && self.accepts_wait(answer)
    }

    /// Whether two answers to this call are further apart than rounding can put them.
    pub fn tells_apart(&self, one: Answer, other: Answer) -> bool {
        one.allowed != other.allowed
            || (one.retry_after_ms - other.retry_after_ms).abs() > 1.0 + 2.0 * self.noise_ms()
    }

    pub fn wait_ms(&self) -> f64 {
        (TOKEN - self.balance) as f64 / f64::from(self.settings.gain)
    }

    pub fn is_within_promised_noise(&self) -> bool {
        self.noise() < MAX_NOISE
    }

    fn noise(&self) -> f64 {
        let now = self.now as f64;
        1.0 + (now.next_up() - now) * f64::from(2 + self.allowed_since_full) * f64::from(self.settings.gain)
    }

    fn noise_ms(&self) -> f64 {
        self.noise() / f64::from(self.settings.gain)
    }
}
