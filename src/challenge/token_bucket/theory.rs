//! Wrong buckets, as models. If one of them gives every answer that a submission gave, over probes that tell
//! all of them apart, then its flaws are the submission's.

use super::trial::BucketTrial;

const TOKEN: i64 = 1_000_000;

/// The values of one part of a theory, the right one first, each with the mistake that it is called.
macro_rules! part {
    ($name:ident { $($(#[$doc:meta])* $value:ident $(= $mistake:literal)?),* }) => {
        #[derive(Clone, Copy, PartialEq)]
        enum $name { $($(#[$doc])* $value),* }

        impl $name {
            const ALL: &[Self] = &[$(Self::$value),*];

            fn mistake(self) -> Option<&'static str> {
                match self { $(Self::$value => None$(.or(Some($mistake)))?),* }
            }
        }
    };
}

part!(Store { PerKey, Shared = "shared-bucket", SharedClock = "shared-refill-time" });
part!(Cap { Kept, Missing = "no-cap" });
part!(Start { Full, Empty = "starts-empty" });
part!(Refill {
    Exact,
    Floored = "lost-fractions",
    /// The refill time moves to now, but only when a whole token was earned.
    HalfKept = "half-kept-fraction",
    Rounded = "rounding",
    PerMillisecond = "rate-per-millisecond",
    Never = "real-clock"
});
part!(Denial {
    Free,
    Debt = "denial-spends",
    Empties = "denial-spends",
    /// It moves the refill time, without storing what was earned.
    Forgets = "denial-spends"
});
part!(Wait { NextToken, UntilFull = "wrong-wait", WholeToken = "whole-token-wait" });
part!(Unit { Milliseconds, Seconds = "wait-in-seconds", WholeSeconds = "wait-in-seconds" });

#[derive(Clone, Copy)]
pub struct Theory {
    store: Store,
    cap: Cap,
    start: Start,
    refill: Refill,
    denial: Denial,
}

/// A denial as a theory sees it, in millionths of a token.
struct Shortfall {
    /// What its wait may have been worked out from: the stored tokens, those with the uncounted refill, or
    /// those that the denial left.
    balances: [i64; 3],
    full: i64,
    gain: f64,
    said: f64,
}

impl Theory {
    /// The one with the fewest flaws that makes the same decisions, unless another as simple has other flaws.
    pub fn fit(evidence: &[BucketTrial]) -> Option<Self> {
        // One that denies everything would pass for a bucket that starts empty and never fills.
        if evidence.iter().all(|trial| trial.allowed() == 0) {
            return None;
        }
        let mut theories = Vec::new();
        for &store in Store::ALL {
            for (&cap, &start) in
                Cap::ALL.iter().flat_map(|cap| Start::ALL.iter().map(move |start| (cap, start)))
            {
                for &refill in Refill::ALL {
                    theories.extend(Denial::ALL.iter().map(|&denial| Self {
                        store,
                        cap,
                        start,
                        refill,
                        denial,
                    }));
                }
            }
        }
        theories.retain(|theory| theory.replay(evidence).is_some());
        let simplest = *theories.iter().min_by_key(|theory| theory.mistakes().len())?;
        let is_rival = |other: &Self| {
            other.mistakes().len() == simplest.mistakes().len() && other.mistakes() != simplest.mistakes()
        };
        (!theories.iter().any(is_rival)).then_some(simplest)
    }

    pub fn mistakes(self) -> Vec<&'static str> {
        let parts = [
            self.store.mistake(),
            self.cap.mistake(),
            self.refill.mistake(),
            self.start.mistake(),
            self.denial.mistake(),
        ];
        parts.into_iter().flatten().collect()
    }

    /// What is wrong with the waits, or `None` if they follow no known rule.
    pub fn mistakes_in_waits(self, evidence: &[BucketTrial]) -> Option<Vec<&'static str>> {
        let shortfalls = self.replay(evidence).filter(|shortfalls| !shortfalls.is_empty())?;
        let mut rules = Unit::ALL.iter().flat_map(|&unit| Wait::ALL.iter().map(move |&wait| (wait, unit)));
        let (wait, unit) = rules.find(|&(wait, unit)| {
            (0..3).any(|basis| shortfalls.iter().all(|shortfall| shortfall.follows(wait, unit, basis)))
        })?;
        Some([wait.mistake(), unit.mistake()].into_iter().flatten().collect())
    }

    /// The denials, or `None` at the first decision that differs.
    fn replay(self, evidence: &[BucketTrial]) -> Option<Vec<Shortfall>> {
        let mut shortfalls = Vec::new();
        for BucketTrial { script, answers, .. } in evidence {
            let settings = script.settings();
            let full = i64::from(settings.capacity) * TOKEN;
            let gain = i64::from(settings.gain);
            let mut buckets: Vec<(&str, i64, u64)> = Vec::new();
            let mut latest = script.limiters[0].made_at;
            for (call, answer) in script.calls.iter().zip(answers) {
                let key = if self.store == Store::Shared { "" } else { &call.key };
                let index = buckets.iter().position(|bucket| bucket.0 == key).unwrap_or_else(|| {
                    buckets.push((key, if self.start == Start::Full { full } else { 0 }, call.at));
                    buckets.len() - 1
                });
                let (_, stored, since) = &mut buckets[index];
                let from = if self.store == Store::SharedClock { latest } else { *since };
                let (earned, counted) = self.refill.count((call.at - from) as i64 * gain);
                let tokens =
                    if self.cap == Cap::Kept { full.min(*stored + counted) } else { *stored + counted };
                if answer.allowed != (tokens >= TOKEN) {
                    return None;
                }
                if self.refill != Refill::HalfKept || counted > 0 {
                    (*since, latest) = (call.at, call.at);
                }
                *stored = match (answer.allowed, self.denial) {
                    (true, _) | (false, Denial::Debt) => tokens - TOKEN,
                    (false, Denial::Free) => tokens,
                    (false, Denial::Empties) => 0,
                    (false, Denial::Forgets) => *stored,
                };
                if !answer.allowed {
                    let uncounted = if *since == call.at { 0 } else { earned };
                    let balances = [tokens, tokens + uncounted, *stored];
                    shortfalls.push(Shortfall {
                        balances,
                        full,
                        gain: gain as f64,
                        said: answer.retry_after_ms,
                    });
                }
            }
        }
        Some(shortfalls)
    }
}

impl Refill {
    /// What was earned, and how much of it goes into the bucket.
    fn count(self, earned: i64) -> (i64, i64) {
        let counted = match self {
            Self::Exact => earned,
            Self::Floored | Self::HalfKept => earned / TOKEN * TOKEN,
            Self::Rounded => (earned + TOKEN / 2) / TOKEN * TOKEN,
            Self::PerMillisecond => earned * 1000,
            Self::Never => 0,
        };
        (earned, counted)
    }
}

impl Shortfall {
    fn follows(&self, wait: Wait, unit: Unit, basis: usize) -> bool {
        let missing = match wait {
            Wait::NextToken => TOKEN - self.balances[basis],
            Wait::UntilFull => self.full - self.balances[basis],
            Wait::WholeToken => TOKEN,
        };
        let millis = missing as f64 / self.gain;
        match unit {
            Unit::Milliseconds => (self.said - millis).abs() <= 2.0,
            Unit::Seconds => (self.said * 1e3 - millis).abs() <= 2.0,
            Unit::WholeSeconds => self.said == (millis / 1e3).ceil(),
        }
    }
}
