//! What the `Limiter` trait promises, held against all six.

use std::fmt::Debug;

use goodput::clock::{Instant, Span};
use goodput::limiter::{Decision, Limiter, Single};
use proptest::prelude::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::traffic::{Case, decisions, each_limiter, extremes, for_all, forward_clock, wobbly_clock};

fn any_clock() -> impl Strategy<Value = Case> {
    prop_oneof![forward_clock(), wobbly_clock(), extremes()]
}

/// `retry` asks at another time, without changing anything.
fn assert_exact_wait(decision: Decision, now: Instant, retry: impl Fn(Instant) -> Decision, case: &Case) {
    let Decision::Deny { retry_after } = decision else { return };
    assert!(retry_after > Span::ZERO, "{case:?}");
    let due = now + retry_after;
    assert!(!retry(due - Span::TICK).is_admitted(), "let in before {due:?} in {case:?}");
    assert!(due == Instant::NEVER || retry(due).is_admitted(), "still denied at {due:?} in {case:?}");
}

#[test]
fn a_denied_client_gets_in_after_the_reported_wait_and_not_a_tick_sooner() {
    fn holds<L: Limiter + Clone>(limiter: &L, case: &Case) {
        let (mut state, mut single) = (L::State::default(), Single::new(limiter.clone()));
        for &now in &case.times {
            let decision = limiter.check(&mut state, now);
            assert_exact_wait(decision, now, |then| limiter.check(&mut state.clone(), then), case);
            let decision = single.check(now);
            assert_exact_wait(decision, now, |then| single.clone().check(then), case);
        }
    }
    for_all(any_clock(), |case| each_limiter!(case, holds(&case)));
}

#[test]
fn a_denial_is_free() {
    fn holds<L: Limiter<State: PartialEq + Debug>>(limiter: &L, case: &Case) {
        let mut state = L::State::default();
        for &now in &case.times {
            let before = state.clone();
            if !limiter.check(&mut state, now).is_admitted() {
                assert_eq!(state, before, "at {now:?} in {case:?}");
            }
        }
    }
    for_all(any_clock(), |case| each_limiter!(case, holds(&case)));
}

#[test]
fn an_idle_state_answers_as_a_new_one_does() {
    fn holds<L: Limiter>(limiter: &L, case: &Case) {
        let (mut kept, mut forgetful) = (L::State::default(), L::State::default());
        for &now in &case.times {
            if limiter.is_idle(&forgetful, now) {
                forgetful = L::State::default();
            }
            assert_eq!(limiter.check(&mut forgetful, now), limiter.check(&mut kept, now), "{case:?}");
            assert!(!limiter.is_idle(&kept, now), "{case:?}");
        }
    }
    for_all(prop_oneof![forward_clock(), extremes()], |mut case| {
        case.times.sort();
        each_limiter!(case, holds(&case));
    });
}

#[test]
fn a_new_key_gets_its_whole_burst_at_any_instant_and_no_more() {
    fn admitted<L: Limiter>(limiter: &L, now: Instant) -> u32 {
        decisions(limiter, &[now; 10]).into_iter().map(|decision| u32::from(decision.is_admitted())).sum()
    }
    for_all(any_clock(), |case| {
        let (now, burst) = (case.times[0], case.size.min(10));
        let bursts = [
            admitted(&case.bucket(), now),
            admitted(&case.gcra(), now),
            admitted(&case.fixed(), now),
            admitted(&case.log(), now),
            admitted(&case.counter(), now),
        ];
        assert_eq!(bursts, [burst; 5], "{case:?}");
        assert_eq!(admitted(&case.leaky(), now), (burst + 1).min(10), "{case:?}");
    });
}

#[test]
fn the_bucket_and_gcra_agree() {
    for_all(any_clock(), |case| {
        let (mut bucket, mut gcra) = (Single::new(case.bucket()), Single::new(case.gcra()));
        for &now in &case.times {
            assert_eq!(bucket.check(now), gcra.check(now), "at {now:?} in {case:?}");
        }
    });
}

#[test]
fn a_step_back_does_not_make_a_key_look_idle_early() {
    fn holds<L: Limiter>(limiter: &L, case: &Case) {
        let (mut state, mut last_admitted) = (L::State::default(), None);
        for &now in &case.times {
            if limiter.check(&mut state, now).is_admitted() {
                last_admitted = last_admitted.max(Some(now));
            }
            assert!(last_admitted.is_none_or(|then| !limiter.is_idle(&state, then)), "{case:?}");
        }
    }
    for_all(any_clock(), |case| each_limiter!(case, holds(&case)));
}
