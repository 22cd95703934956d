//! Seeded random traffic, for the mistakes that no directed case foresaw.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::reference::{Moment, Reference};
use super::script::{KEY, Script, UNIX, YEAR};

const KEYS: [&str; 4] = [KEY, "bob", "carol", "dave"];
const CALLS_PER_SCRIPT: usize = 150;

/// What a client does on finding its bucket full.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhenFull {
    /// A wrong count then shows at once, and is charged to the requirement that names it.
    Overdraw,
    /// A wrong count may show only later, in the guise of a wrong refill.
    TakeAny,
}

pub struct Traffic(Pcg32);

impl Traffic {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::seed_from_u64(seed.into()))
    }

    pub fn script(&mut self, when_full: WhenFull) -> Script {
        let most = self.pick([2, 5, 12, 40]);
        let capacity = 1 + self.below(most) as u32;
        let fastest = self.pick([100, 1_000, 10_000, 100_000, 1_000_000]);
        let per_second = (10 + self.below(fastest - 9)) as f64 / 1e3;
        let today = UNIX + self.below(YEAR);
        let mut script = Script::new(capacity, per_second, self.pick([0, today]));
        let settings = script.settings();
        let key_count = 1 + self.below(KEYS.len() as u64);
        let mut buckets = [None::<Reference>; KEYS.len()];

        while script.calls.len() < CALLS_PER_SCRIPT {
            script = self.pause(script);
            let client = self.below(key_count) as usize;
            // Less than a token kept past full would show in the wait alone, and be charged to that.
            let is_past_full = |bucket: Reference| bucket.at(script.now()).moment == Moment::PastFull;
            if when_full == WhenFull::Overdraw && buckets[client].is_some_and(is_past_full) {
                script = script.earn(2.0);
            }
            let now = script.now();
            let mut bucket = buckets[client].map_or(Reference::new(settings, now), |bucket| bucket.at(now));
            let most = self.pick([1, 3, capacity + 2]);
            let overdraws = when_full == WhenFull::Overdraw && bucket.moment != Moment::Other;
            let wanted = if overdraws { capacity + 1 } else { 1 + self.below(most.into()) as u32 };
            script = script.key(KEYS[client]);
            for _ in 0..wanted {
                // On a token's edge a replay could decide the other way, and seem to have changed.
                if bucket.is_on_edge() {
                    break;
                }
                script = script.take(1);
                bucket.follow(bucket.has_token());
                buckets[client] = Some(bucket);
            }
        }
        script
    }

    fn pause(&mut self, script: Script) -> Script {
        let share = self.below(1_000) as f64 / 1e3;
        let capacity = f64::from(script.settings().capacity);
        match self.below(32) {
            0 => script.wait(self.below(YEAR / CALLS_PER_SCRIPT as u64)),
            1..4 => script.earn(share * capacity * 1.5),
            4..12 => script.wait(self.below(4)),
            _ => script.earn(share),
        }
    }

    fn below(&mut self, bound: u64) -> u64 {
        self.0.next_u64() % bound
    }

    fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.below(N as u64) as usize]
    }
}
