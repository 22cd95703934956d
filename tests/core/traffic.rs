//! Seeded settings and traffic for the property tests.

use goodput::clock::{Instant, Span};
use goodput::limiter::{
    Decision, FixedWindow, Gcra, LeakyBucket, Limiter, Rate, SlidingCounter, SlidingLog, TokenBucket,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// Microseconds since 1970, in the year 2026.
pub const UNIX_TIME: u64 = 1_790_000_000_000_000;

/// Settings for any limiter, and the times of its requests. A bucket has a capacity of `size` and
/// earns `count` in each `period`; a window allows `size` in each `period`.
#[derive(Clone, Debug)]
pub struct Case {
    pub size: u32,
    pub count: u64,
    pub period: u64,
    pub times: Vec<Instant>,
}

impl Case {
    fn rate(&self) -> Rate {
        Rate::new(self.count, self.window()).unwrap()
    }
    fn window(&self) -> Span {
        Span::from_micros(self.period)
    }
    pub fn bucket(&self) -> TokenBucket {
        TokenBucket::new(self.size, self.rate()).unwrap()
    }
    pub fn gcra(&self) -> Gcra {
        Gcra::new(self.size, self.rate()).unwrap()
    }
    pub fn leaky(&self) -> LeakyBucket {
        LeakyBucket::new(self.size, self.rate()).unwrap()
    }
    pub fn fixed(&self) -> FixedWindow {
        FixedWindow::new(self.size, self.window()).unwrap()
    }
    pub fn log(&self) -> SlidingLog {
        SlidingLog::new(self.size, self.window()).unwrap()
    }
    pub fn counter(&self) -> SlidingCounter {
        SlidingCounter::new(self.size, self.window()).unwrap()
    }
}

/// Calls `property(&limiter, arguments…)` with each of the six limiters.
macro_rules! each_limiter {
    ($case:expr, $property:ident($($argument:expr),*)) => {{
        $property(&$case.bucket(), $($argument),*);
        $property(&$case.gcra(), $($argument),*);
        $property(&$case.leaky(), $($argument),*);
        $property(&$case.fixed(), $($argument),*);
        $property(&$case.log(), $($argument),*);
        $property(&$case.counter(), $($argument),*);
    }};
}
pub(crate) use each_limiter;

pub fn for_all<S: Strategy>(cases: S, property: impl Fn(S::Value)) {
    let seeded = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let outcome = TestRunner::new_with_rng(Config::with_cases(256), seeded).run(&cases, |case| {
        property(case);
        Ok(())
    });
    outcome.unwrap();
}

/// Periods of a few ticks, so that requests often land exactly on an edge or a whole token.
fn small_cases(largest_step_back: i64) -> impl Strategy<Value = Case> {
    let step = prop_oneof![5 => Just(0), 5 => 0..6i64, 1 => 0..150i64, 1 => -largest_step_back..=0];
    (1..=8u32, 1..=7u64, 1..=40u64, select(&[0, UNIX_TIME]), vec(step, 1..80)).prop_map(
        |(size, count, period, mut now, steps)| {
            let times = steps.into_iter().map(|step| {
                now = now.saturating_add_signed(step);
                Instant::from_micros(now)
            });
            Case { size, count, period, times: times.collect() }
        },
    )
}

pub fn forward_clock() -> impl Strategy<Value = Case> {
    small_cases(0)
}

pub fn wobbly_clock() -> impl Strategy<Value = Case> {
    small_cases(100)
}

/// The ends of every range, with times in any order.
pub fn extremes() -> impl Strategy<Value = Case> {
    let edge =
        || prop_oneof![0..3u64, (0..3u64).prop_map(|below| u64::MAX - below), Just(1 << 63), any::<u64>()];
    (select(&[1, 2, 3, u32::MAX]), edge(), edge(), vec(edge().prop_map(Instant::from_micros), 1..30))
        .prop_map(|(size, count, period, times)| Case {
            size,
            count: count.clamp(1, 1 << 63),
            period: period.max(1),
            times,
        })
}

pub fn decisions<L: Limiter>(limiter: &L, times: &[Instant]) -> Vec<Decision> {
    let mut state = L::State::default();
    times.iter().map(|&now| limiter.check(&mut state, now)).collect()
}

/// When each admitted request is served, in ticks. After a step back, "now" is the latest time seen.
pub fn served<L: Limiter>(limiter: &L, times: &[Instant]) -> Vec<u64> {
    let mut latest = Instant::EPOCH;
    let served = times.iter().zip(decisions(limiter, times)).filter_map(|(&now, decision)| {
        latest = latest.max(now);
        match decision {
            Decision::Allow => Some(latest),
            Decision::Delay { until } => Some(until),
            Decision::Deny { .. } => None,
        }
    });
    served.map(Instant::as_micros).collect()
}

/// The most of these sorted times in any half-open span.
pub fn most_within(times: &[u64], span: u64) -> usize {
    let from = |first: usize| times[first..].partition_point(|time| time - times[first] < span);
    (0..times.len()).map(from).max().unwrap_or(0)
}
