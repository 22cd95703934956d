use std::cell::Cell;
use std::collections::BTreeMap;

use goodput::clock::{Instant, Span};
use goodput::limiter::{Decision, Gcra, Keyed, Limiter, Rate};
use proptest::collection::vec;
use proptest::prelude::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::traffic::{Case, each_limiter, for_all};

fn one_a_second() -> Gcra {
    Gcra::new(1, Rate::per_second(1).unwrap()).unwrap()
}

#[test]
fn forgetting_changes_no_answer_even_when_the_clock_steps_back() {
    fn holds<L: Limiter + Clone>(limiter: &L, requests: &[(u16, i64)], runs_that_forgot: &Cell<u32>) {
        let mut store = Keyed::new(limiter.clone());
        let mut never_forgets = BTreeMap::new();
        let (mut millis, mut latest) = (0u64, Instant::EPOCH);
        for (key, step) in requests {
            millis = millis.saturating_add_signed(*step);
            let now = Instant::from_millis(millis);
            latest = latest.max(now);
            let expected = match limiter.check(never_forgets.entry(key).or_default(), latest) {
                Decision::Deny { retry_after } => Decision::Deny { retry_after: latest + retry_after - now },
                admitted => admitted,
            };
            assert_eq!(store.check(key, now), expected, "key {key} at {now:?}");
        }
        runs_that_forgot.set(runs_that_forgot.get() + u32::from(store.len() < never_forgets.len()));
    }
    let key = prop_oneof![0..4u16, 0..200u16];
    let step = prop_oneof![30 => 0..200i64, 1 => -3_000..3_000i64];
    let runs_that_forgot = Cell::new(0);
    for_all((1..4u32, 1..4u64, 1..5_000_000u64, vec((key, step), 200)), |(size, count, period, requests)| {
        let case = Case { size, count, period, times: Vec::new() };
        each_limiter!(case, holds(&requests, &runs_that_forgot));
    });
    assert!(runs_that_forgot.get() > 1_000, "only {runs_that_forgot:?} runs forgot a key");
}

#[test]
fn keys_are_compared_exactly_and_share_nothing() {
    let mut store: Keyed<String, _> = Keyed::new(one_a_second());
    assert!(store.is_empty());
    let keys = ["", " ", "a", "A", "a ", "é", "e\u{301}"];
    assert_eq!(keys.map(|key| store.check(key, Instant::EPOCH).is_admitted()), [true; 7]);
    assert_eq!(keys.map(|key| store.check(key, Instant::EPOCH).is_admitted()), [false; 7]);
    assert_eq!(store.len(), 7);
}

#[test]
fn a_stream_of_strangers_holds_memory_level_with_every_limiter() {
    fn holds<L: Limiter + Clone>(limiter: &L) {
        let mut store = Keyed::new(limiter.clone());
        for key in 0..10_000 {
            assert_eq!(store.check(&key, Instant::from_millis(10 * key)), Decision::Allow);
            // 100 keys a second, each in use for at most 2 s and then kept for 1 s; doubled between sweeps.
            assert!(store.len() <= 2 * 301, "{} keys held", store.len());
        }
    }
    each_limiter!(Case { size: 1, count: 1, period: 1_000_000, times: Vec::new() }, holds());
}

#[test]
fn a_crowd_is_forgotten_though_no_new_key_comes() {
    let mut store = Keyed::new(one_a_second());
    for key in 0..1_000 {
        assert_eq!(store.check(&key, Instant::EPOCH), Decision::Allow);
    }
    assert_eq!(store.len(), 1_000);
    for second in 10..8_010 {
        assert_eq!(store.check(&0, Instant::from_secs(second)), Decision::Allow);
    }
    assert_eq!(store.len(), 1);
}

#[test]
fn a_flood_of_new_keys_does_not_free_a_limited_one() {
    let mut store = Keyed::new(Gcra::new(1, Rate::per_minute(1).unwrap()).unwrap());
    assert_eq!(store.check(&0, Instant::EPOCH), Decision::Allow);
    let now = Instant::from_secs(59);
    assert!((1..5_000).all(|key| store.check(&key, now).is_admitted()));
    assert_eq!(store.check(&0, now), Decision::Deny { retry_after: Span::from_secs(1) });
}

/// Counts the keys that sweeps look at.
struct CountingSweeps<'a>(&'a Cell<u64>);

impl Limiter for CountingSweeps<'_> {
    type State = ();
    fn check(&self, (): &mut (), _: Instant) -> Decision {
        Decision::Allow
    }
    fn is_idle(&self, (): &(), _: Instant) -> bool {
        self.0.set(self.0.get() + 1);
        false
    }
}

#[test]
fn sweeps_look_at_no_more_than_two_keys_a_check_on_average() {
    let looked_at = Cell::new(0);
    let mut store = Keyed::new(CountingSweeps(&looked_at));
    for checks in 1..50_000u64 {
        assert_eq!(store.check(&(checks % 5_000), Instant::EPOCH), Decision::Allow);
        assert!(looked_at.get() <= 2 * checks);
    }
}
