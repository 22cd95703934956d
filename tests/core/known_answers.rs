//! Figures worked out from each algorithm's definition, most of them for 100 a minute.

use goodput::clock::{Instant, Span};
use goodput::limiter::{Decision, Gcra, LeakyBucket, Limiter, Rate, SlidingCounter, TokenBucket};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::traffic::{Case, UNIX_TIME, decisions, most_within, served};

const MINUTE: u64 = 60_000_000;

fn hundred_a_minute(times: Vec<Instant>) -> Case {
    Case { size: 100, count: 100, period: MINUTE, times }
}

fn bursts(bursts: &[(usize, u64)]) -> Vec<Instant> {
    bursts.iter().flat_map(|&(size, millis)| vec![Instant::from_millis(millis); size]).collect()
}

/// In the order: bucket, GCRA, queue, fixed window, log, sliding counter.
fn served_by_each(case: &Case) -> [Vec<u64>; 6] {
    [
        served(&case.bucket(), &case.times),
        served(&case.gcra(), &case.times),
        served(&case.leaky(), &case.times),
        served(&case.fixed(), &case.times),
        served(&case.log(), &case.times),
        served(&case.counter(), &case.times),
    ]
}

#[test]
fn only_the_fixed_window_admits_both_bursts_at_its_edge() {
    let case = hundred_a_minute(bursts(&[(100, 59_900), (100, 60_100)]));
    assert_eq!(served_by_each(&case).map(|times| times.len()), [100, 100, 101, 200, 100, 100]);
}

#[test]
fn a_greedy_client_nearly_doubles_its_minute_with_all_but_the_log_and_the_queue() {
    let every_tenth_second: Vec<_> = (599..1_800).map(|tenth| (101, tenth * 100)).collect();
    let served = served_by_each(&hundred_a_minute(bursts(&every_tenth_second)));
    assert_eq!(served.each_ref().map(|times| most_within(times, MINUTE)), [199, 199, 100, 200, 100, 199]);
    assert_eq!(most_within(&served[0], MINUTE + 1), 200, "with both ends of the minute");
    assert_eq!(served.each_ref().map(|times| most_within(times, 1_000_000)), [101, 101, 2, 200, 100, 101]);
}

#[test]
fn cloudflares_example_estimates_49_and_a_half() {
    // 42 last minute and 18 in this one: 42 × 45/60 + 18 at 75 s. One more makes 50.5.
    let times = bursts(&[(42, 30_000), (19, 75_000)]);
    let admitted = |limit| served(&SlidingCounter::new(limit, Span::from_secs(60)).unwrap(), &times).len();
    assert_eq!([admitted(50), admitted(51)], [42 + 18, 42 + 19]);
}

#[test]
fn polling_every_300_ms_earns_the_full_rate_only_with_room_for_the_fraction() {
    let polls: Vec<_> = (0..4_000).map(|poll| Instant::from_millis(300 * poll)).collect();
    let admitted =
        |capacity| served(&TokenBucket::new(capacity, Rate::per_second(1).unwrap()).unwrap(), &polls).len();
    assert_eq!([admitted(1), admitted(2)], [1_000, 1_201]);
}

#[test]
fn a_queue_paces_a_burst_of_one_more_than_its_places_as_nginx_does() {
    let queue = LeakyBucket::new(2, Rate::per_second(3).unwrap()).unwrap();
    assert_eq!(
        decisions(&queue, &[Instant::EPOCH; 4]),
        [
            Decision::Allow,
            Decision::Delay { until: Instant::from_micros(333_334) },
            Decision::Delay { until: Instant::from_micros(666_667) },
            Decision::Deny { retry_after: Span::from_micros(333_334) },
        ]
    );
}

#[test]
fn three_a_second_does_not_drift_in_a_year() {
    const YEAR: u64 = 365 * 86_400;
    const CAPACITY: u32 = 100_000;
    fn holds(limiter: impl Limiter) {
        let start = Instant::from_micros(UNIX_TIME);
        let (mut state, mut admitted) = (Default::default(), 0);
        // Often enough that the bucket never fills, and at an odd interval, so fractions carry over.
        let visits = (0..YEAR * 1_000_000).step_by(1_999_999_999).chain([YEAR * 1_000_000]);
        for now in visits.map(|micros| start + Span::from_micros(micros)) {
            while limiter.check(&mut state, now).is_admitted() {
                admitted += 1;
            }
        }
        assert_eq!(admitted, u64::from(CAPACITY) + 3 * YEAR);
        let next = limiter.check(&mut state, start + Span::from_secs(YEAR));
        assert_eq!(next, Decision::Deny { retry_after: Span::from_micros(333_334) });
    }
    let rate = Rate::per_second(3).unwrap();
    holds(TokenBucket::new(CAPACITY, rate).unwrap());
    holds(Gcra::new(CAPACITY, rate).unwrap());
}
