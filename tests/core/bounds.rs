//! What each limiter promises about any span of time. The clock steps back, and that must mint nothing.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::traffic::{Case, for_all, most_within, served, wobbly_clock};

/// No run of requests is longer than `burst + rate × its length`, given `slack` more ticks.
fn assert_within_rate(case: &Case, times: &[u64], burst: u64, slack: u64) {
    for (first, start) in times.iter().enumerate() {
        for (requests, end) in (1..).zip(&times[first..]) {
            let earned = case.count * (end - start + slack) / case.period;
            assert!(requests <= burst + earned, "{requests} from {start} to {end} in {case:?}");
        }
    }
}

#[test]
fn a_bucket_admits_at_most_its_capacity_plus_what_the_rate_earns() {
    for_all(wobbly_clock(), |case| {
        assert_within_rate(&case, &served(&case.bucket(), &case.times), case.size.into(), 0);
        assert_within_rate(&case, &served(&case.gcra(), &case.times), case.size.into(), 0);
    });
}

#[test]
fn a_queue_releases_in_order_and_at_most_one_plus_what_the_rate_earns() {
    for_all(wobbly_clock(), |case| {
        let releases = served(&case.leaky(), &case.times);
        assert!(releases.is_sorted(), "{case:?}");
        // A release is rounded up to a tick, so two can be almost a tick closer than their turns.
        assert_within_rate(&case, &releases, 1, 1);
    });
}

#[test]
fn a_log_admits_at_most_its_limit_in_any_span() {
    for_all(wobbly_clock(), |case| {
        assert!(
            most_within(&served(&case.log(), &case.times), case.period) <= case.size as usize,
            "{case:?}"
        );
    });
}

#[test]
fn counters_admit_their_limit_in_a_window_and_at_most_twice_that_in_any_span() {
    for_all(wobbly_clock(), |case| {
        let limit = case.size as usize;
        let (fixed, sliding) = (served(&case.fixed(), &case.times), served(&case.counter(), &case.times));
        for times in [&fixed, &sliding] {
            let mut windows = times.chunk_by(|a, b| a / case.period == b / case.period);
            assert!(windows.all(|window| window.len() <= limit), "{case:?}");
        }
        assert!(most_within(&fixed, case.period) <= 2 * limit, "{case:?}");
        assert!(most_within(&sliding, case.period) < 2 * limit, "{case:?}");
    });
}
