//! Schedules, attempt limits and the retry budget.

use goodput::backoff::{RetryBudget, RetryPolicy, Schedule};
use goodput::clock::Span;
use proptest::collection::vec;
use proptest::prelude::*;
use rand_pcg::Pcg32;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::traffic::for_all;

const GROWING: [fn(Span, Span) -> Schedule; 4] =
    [Schedule::exponential, Schedule::full_jitter, Schedule::equal_jitter, Schedule::decorrelated_jitter];

fn ms(millis: u64) -> Span {
    Span::from_millis(millis)
}

fn delays(schedule: Schedule, seed: u64) -> impl Iterator<Item = u64> {
    schedule.delays(Pcg32::new(seed, 1)).map(Span::as_micros)
}

fn spans() -> impl Strategy<Value = Span> {
    prop_oneof![0..5u64, 0..10_000_000u64, u64::MAX - 2..=u64::MAX, any::<u64>()].prop_map(Span::from_micros)
}

#[test]
fn a_delay_stays_constant_or_doubles_up_to_the_cap() {
    let first = |schedule| delays(schedule, 1).take(5).map(|micros| micros / 1_000).collect::<Vec<_>>();
    assert_eq!(first(Schedule::constant(ms(7))), [7; 5]);
    assert_eq!(first(Schedule::exponential(ms(3), ms(20))), [3, 6, 12, 20, 20]);
    assert_eq!(first(Schedule::exponential(ms(30), ms(20))), [20; 5]);
}

#[test]
fn every_delay_is_in_its_range_and_never_above_the_cap() {
    for_all((spans(), spans(), any::<u64>()), |(base, cap, seed)| {
        let [mut plain, mut full, mut equal, mut decorrelated] =
            GROWING.map(|grow| delays(grow(base, cap), seed).map(u128::from));
        let [base, cap] = [base, cap].map(|span| u128::from(span.as_micros()));
        let mut before = base;
        for retry in 0..140 {
            let ceiling = cap.min(base << retry.min(64));
            assert_eq!(plain.next(), Some(ceiling));
            assert!(full.next().unwrap() <= ceiling);
            assert!((ceiling..=2 * ceiling).contains(&(2 * equal.next().unwrap())));
            let delay = decorrelated.next().unwrap();
            assert!((base.min(cap)..=cap.min(3 * before)).contains(&delay));
            before = delay;
        }
    });
}

/// Each tenth of the range expects 1,000 of 10,000, with a standard deviation of 30.
fn assert_uniform(delays: impl Iterator<Item = u64>, low: u64, high: u64) {
    let mut tenths = [0; 10];
    for delay in delays.take(10_000) {
        tenths[(u128::from(delay - low) * 10 / (u128::from(high - low) + 1)) as usize] += 1;
    }
    assert!(tenths.iter().all(|count| (865..=1_135).contains(count)), "{tenths:?} in {low}..={high}");
}

#[test]
fn full_and_equal_jitter_still_spread_at_the_cap_after_any_number_of_retries() {
    for cap in [19, 1_000_000, u64::MAX] {
        let late = |grow: fn(Span, Span) -> Schedule| {
            delays(grow(Span::TICK, Span::from_micros(cap)), 1).skip(70_000)
        };
        assert_uniform(late(Schedule::full_jitter), 0, cap);
        assert_uniform(late(Schedule::equal_jitter), cap.div_ceil(2), cap);
    }
}

#[test]
fn decorrelated_jitter_starts_between_the_base_and_three_times_it() {
    let (schedule, mut random) = (Schedule::decorrelated_jitter(ms(5), ms(2_000)), Pcg32::new(1, 1));
    let firsts = std::iter::from_fn(|| schedule.delays(&mut random).next());
    assert_uniform(firsts.map(Span::as_micros), 5_000, 15_000);
}

#[test]
fn attempts_include_the_first_and_stay_used_up() {
    for (attempts, granted) in [(0, 0), (1, 0), (2, 1), (3, 2), (u32::MAX, 100)] {
        let policy = RetryPolicy::new(Schedule::constant(ms(1)), attempts);
        let (mut retries, mut random) = (policy.start(), Pcg32::new(1, 1));
        for failure in 0..100 {
            assert_eq!(policy.next_delay(&mut retries, ms(9), &mut random).is_some(), failure < granted);
        }
    }
}

#[test]
fn retry_after_is_a_floor_that_outranks_the_cap_and_leaves_later_delays_alone() {
    for_all((0..4usize, spans(), spans(), vec(spans(), 1..20)), |(kind, base, cap, floors)| {
        let schedule = GROWING[kind](base, cap);
        let policy = RetryPolicy::new(schedule, u32::MAX);
        let (mut retries, mut random) = (policy.start(), Pcg32::new(1, 1));
        for (floor, own) in floors.into_iter().zip(schedule.delays(random.clone())) {
            assert_eq!(policy.next_delay(&mut retries, floor, &mut random), Some(own.max(floor)));
        }
    });
}

fn spend(budget: &mut RetryBudget, wanted: u64) -> u64 {
    (0..wanted).map(|_| u64::from(budget.try_spend())).sum()
}

#[test]
fn when_everything_fails_a_budget_allows_just_its_share() {
    let shares = [(0.1, 100), (0.3, 300), (0.7, 700), (1.5, 1_500), (f64::INFINITY, 2_000)];
    for (ratio, earned) in shares.into_iter().chain([(0.0, 0), (-1.0, 0), (f64::NAN, 0)]) {
        for reserve in [0, 1, 10] {
            let mut budget = RetryBudget::new(ratio, reserve);
            assert_eq!(spend(&mut budget, 99), u64::from(reserve));
            let retries = (0..1_000).map(|_| {
                budget.record_request();
                spend(&mut budget, 2)
            });
            assert_eq!(retries.sum::<u64>(), earned, "{ratio} and {reserve}");
        }
    }
}

#[test]
fn quiet_times_save_up_only_the_reserve_or_one_retry() {
    for (reserve, saved) in [(10, 10), (0, 1)] {
        let mut budget = RetryBudget::new(0.1, reserve);
        (0..10_000).for_each(|_| budget.record_request());
        assert_eq!(spend(&mut budget, 99), saved);
    }
}

#[test]
fn no_stretch_of_requests_gets_more_than_the_savings_plus_its_share() {
    let wishes = vec(prop_oneof![3 => Just(0), 1 => 0..9u64], 1..80);
    for_all((0..250u64, 0..5u32, wishes), |(percent, reserve, wishes)| {
        let mut budget = RetryBudget::new(percent as f64 / 100.0, reserve);
        let granted = wishes.into_iter().map(|wanted| {
            budget.record_request();
            spend(&mut budget, wanted)
        });
        let (granted, reserve) = (granted.collect::<Vec<_>>(), 100 * u64::from(reserve));
        for first in 0..granted.len() {
            let saved = if first == 0 { reserve } else { reserve.max(100 + percent) };
            let mut retries = 0;
            for (requests, more) in (1..).zip(&granted[first..]) {
                retries += more;
                assert!(100 * retries <= saved + percent * requests);
            }
        }
    });
}
