//! Three failures in 10 ms open this breaker for 100 ms, and two trials close it.

use std::num::NonZeroU32;

use goodput::backoff::{BreakerSettings, CircuitBreaker, Permit};
use goodput::clock::{Instant, Span};
use proptest::collection::vec;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::traffic::for_all;

struct Breaker(CircuitBreaker);

impl Breaker {
    fn lasting(window: Span, open_for: Span) -> Self {
        let [failures, trials] = [3, 2].map(|count| NonZeroU32::new(count).unwrap());
        Self(CircuitBreaker::new(BreakerSettings { failures, window, open_for, trials }))
    }
    fn closed() -> Self {
        Self::lasting(Span::from_millis(10), Span::from_millis(100))
    }
    fn opened_at_zero() -> Self {
        let mut breaker = Self::closed();
        breaker.calls(false, &[0; 3]);
        breaker
    }
    /// A refusal gives its wait in ms.
    fn check(&mut self, ms: u64) -> Result<Permit, u64> {
        self.0.check(Instant::from_millis(ms)).map_err(|open| open.retry_after.as_micros() / 1_000)
    }
    fn record(&mut self, permit: Permit, succeeded: bool, ms: u64) {
        self.0.record(permit, succeeded, Instant::from_millis(ms));
    }
    fn calls(&mut self, succeed: bool, times: &[u64]) {
        for &ms in times {
            let permit = self.check(ms).unwrap();
            self.record(permit, succeed, ms);
        }
    }
    fn passes_of_ten(&mut self, ms: u64) -> usize {
        (0..10).filter(|_| self.check(ms).is_ok()).count()
    }
}

#[test]
fn the_third_failure_in_a_window_opens_it_despite_successes() {
    let mut breaker = Breaker::closed();
    breaker.calls(false, &[5, 6]);
    breaker.calls(true, &[7; 20]);
    breaker.calls(false, &[14]);
    assert_eq!([breaker.check(14), breaker.check(113)], [Err(100), Err(1)]);
    assert_eq!(breaker.passes_of_ten(114), 2);
}

#[test]
fn the_count_starts_again_when_the_window_ends() {
    let mut breaker = Breaker::closed();
    breaker.calls(false, &[5, 14, 15, 16]);
    assert_eq!(breaker.passes_of_ten(16), 10);
    breaker.calls(false, &[24]);
    assert_eq!(breaker.check(24), Err(100));
}

#[test]
fn it_closes_only_when_every_trial_succeeds() {
    let mut breaker = Breaker::opened_at_zero();
    breaker.calls(true, &[100]);
    let second = breaker.check(101).unwrap();
    assert_eq!(breaker.check(102), Err(99));
    breaker.record(second, true, 103);
    breaker.calls(false, &[103, 103]);
    assert_eq!(breaker.passes_of_ten(103), 10);
}

#[test]
fn one_failed_trial_restarts_the_timer_and_the_trials() {
    let mut breaker = Breaker::opened_at_zero();
    breaker.calls(true, &[100]);
    breaker.calls(false, &[130]);
    assert_eq!(breaker.check(130), Err(100));
    breaker.calls(true, &[230]);
    assert_eq!(breaker.passes_of_ten(230), 1);
}

#[test]
fn a_slow_call_from_an_earlier_state_counts_for_nothing() {
    for succeeded in [false, true] {
        let mut breaker = Breaker::closed();
        let slow = [(); 6].map(|()| breaker.check(0).unwrap());
        breaker.calls(false, &[0; 3]);
        breaker.record(slow[0], succeeded, 50);
        assert_eq!(breaker.check(50), Err(50));
        breaker.calls(true, &[100]);
        let trial = breaker.check(100).unwrap();
        slow[1..3].iter().for_each(|&permit| breaker.record(permit, succeeded, 110));
        assert_eq!(breaker.check(110), Err(90));
        breaker.record(trial, true, 120);
        slow[3..].iter().for_each(|&permit| breaker.record(permit, succeeded, 120));
        assert_eq!(breaker.passes_of_ten(120), 10);
    }
}

#[test]
fn lost_trials_are_replaced_one_at_a_time() {
    let mut breaker = Breaker::opened_at_zero();
    assert_eq!([100, 199, 200, 299].map(|ms| breaker.passes_of_ten(ms)), [2, 0, 1, 0]);
    breaker.calls(true, &[300, 400]);
    assert_eq!(breaker.passes_of_ten(400), 10);
}

#[test]
fn a_clock_that_steps_back_does_not_shorten_the_pause() {
    let mut breaker = Breaker::closed();
    breaker.calls(false, &[1_000, 1_000, 0]);
    assert_eq!([breaker.check(0), breaker.check(1_099)], [Err(1_100), Err(1)]);
    assert_eq!([1_100, 0, 1_199].map(|ms| breaker.passes_of_ten(ms)), [2, 0, 0]);
}

#[test]
fn the_longest_spans_do_not_wrap() {
    let mut breaker = Breaker::lasting(Span::MAX, Span::MAX);
    breaker.calls(false, &[1, 1 << 40, 1 << 50]);
    assert_eq!(breaker.passes_of_ten(1 << 53), 0);
}

#[test]
fn after_any_history_the_wait_is_exact_and_a_healthy_server_closes_it() {
    for_all(vec((0..6u64, 0..4u8), 1..200), |steps| {
        let (mut breaker, mut now, mut under_way) = (Breaker::closed(), 0, Vec::new());
        for (gap, action) in steps {
            now += gap * gap;
            match breaker.check(now) {
                Ok(permit) => under_way.push(permit),
                Err(wait) => {
                    let passes = |ms| Breaker(breaker.0.clone()).check(ms).is_ok();
                    assert!(wait <= 100 && passes(now + wait) && !passes(now + wait - 1));
                }
            }
            if let Some(permit) = under_way.pop_if(|_| action > 0) {
                breaker.record(permit, action == 1, now);
            }
        }
        breaker.calls(true, &[now + 100, now + 200]);
        assert_eq!(breaker.passes_of_ten(now + 200), 10);
    });
}
