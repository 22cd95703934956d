//! Each limiter against its definition, written the slow and obvious way. A bound alone would
//! also be met by a limiter that denies everything.

use goodput::limiter::Limiter;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::traffic::{Case, for_all, forward_clock, served};

/// `admits` sees the times of all requests admitted so far.
fn assert_follows(limiter: &impl Limiter, case: &Case, admits: impl Fn(&[u64], u64) -> bool) {
    let mut history = Vec::new();
    for now in case.times.iter().map(|time| time.as_micros()) {
        if admits(&history, now) {
            history.push(now);
        }
    }
    assert_eq!(served(limiter, &case.times), history, "{case:?}");
}

fn in_window(history: &[u64], case: &Case, window: u64) -> u64 {
    history.iter().filter(|&time| time / case.period == window).count() as u64
}

#[test]
fn a_bucket_admits_whatever_keeps_every_span_within_capacity_plus_rate() {
    for_all(forward_clock(), |case| {
        assert_follows(&case.bucket(), &case, |history, now| {
            let mut runs = (2..).zip(history.iter().rev());
            runs.all(|(requests, start)| {
                requests <= u64::from(case.size) + case.count * (now - start) / case.period
            })
        });
    });
}

#[test]
fn a_fixed_window_counts_the_requests_with_the_same_window_number() {
    for_all(forward_clock(), |case| {
        assert_follows(&case.fixed(), &case, |history, now| {
            in_window(history, &case, now / case.period) < case.size.into()
        });
    });
}

#[test]
fn a_log_counts_the_requests_younger_than_a_window() {
    for_all(forward_clock(), |case| {
        assert_follows(&case.log(), &case, |history, now| {
            history.iter().filter(|&time| now - time < case.period).count() < case.size as usize
        });
    });
}

#[test]
fn a_sliding_counter_weighs_the_previous_window_by_its_overlap() {
    for_all(forward_clock(), |case| {
        assert_follows(&case.counter(), &case, |history, now| {
            let window = now / case.period;
            let previous = window.checked_sub(1).map_or(0, |before| in_window(history, &case, before));
            let share = (previous * (case.period - now % case.period)).div_ceil(case.period);
            share + in_window(history, &case, window) < case.size.into()
        });
    });
}

#[test]
fn a_queue_admits_while_a_place_is_free_and_releases_each_in_its_turn() {
    for_all(forward_clock(), |case| {
        // In ticks × count, where one turn follows another by exactly `period`.
        let mut turns: Vec<u64> = Vec::new();
        for now in case.times.iter().map(|time| time.as_micros() * case.count) {
            if turns.iter().filter(|&&turn| turn > now).count() < case.size as usize {
                turns.push(turns.last().map_or(now, |last| now.max(last + case.period)));
            }
        }
        let releases: Vec<_> = turns.iter().map(|turn| turn.div_ceil(case.count)).collect();
        assert_eq!(served(&case.leaky(), &case.times), releases, "{case:?}");
    });
}
