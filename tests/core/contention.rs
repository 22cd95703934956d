//! The contention model against 2,000 runs of an independent program. Its column for 100 clients
//! agrees with aws-samples/aws-arch-backoff-simulator.

use goodput::backoff::Schedule;
use goodput::clock::Span;
use goodput::sim::Seed;
use goodput::sim::contention::{Cost, Policy, run};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::traffic::for_all;

const RUNS: u32 = 200;
const REFERENCE_RUNS: f64 = 2_000.0;

/// For 10, 50 and 100 clients: mean calls, their standard deviation, mean time in ms, and its.
#[rustfmt::skip]
const TABLE: [(Policy, [[f64; 4]; 3]); 5] = [
    (Policy::None, [[50.9, 4.1, 381., 34.], [689.9, 18., 1140., 44.], [2422.4, 31., 2028., 43.]]),
    (Policy::Exponential, [[51., 4.1, 3522., 1311.], [623.8, 30., 36494., 3306.], [1858.2, 57., 63643., 3738.]]),
    (Policy::FullJitter, [[38.9, 2.3, 460., 104.], [332.6, 4.8, 2904., 550.], [795.5, 6.8, 4880., 530.]]),
    (Policy::EqualJitter, [[42.5, 2.5, 729., 186.], [347.2, 6., 4249., 579.], [812.3, 7.8, 6627., 662.]]),
    (Policy::Decorrelated, [[37.7, 2.3, 437., 83.], [374.4, 13., 2209., 494.], [1001.9, 29., 4599., 671.]]),
];

#[test]
fn every_cell_of_the_table_is_within_four_standard_errors() {
    for (policy, row) in TABLE {
        for (clients, [calls, calls_deviation, time, time_deviation]) in [10, 50, 100].into_iter().zip(row) {
            let seeds = (0..RUNS).map(|index| Seed(clients.into()).child(index.into()));
            let costs: Vec<_> = seeds.map(|seed| run(clients, policy.schedule(), seed)).collect();
            let check = |figure: fn(&Cost) -> f64, expected: f64, deviation: f64| {
                let mean = costs.iter().map(figure).sum::<f64>() / f64::from(RUNS);
                let error = deviation * (1.0 / f64::from(RUNS) + 1.0 / REFERENCE_RUNS).sqrt();
                assert!(
                    (mean - expected).abs() <= 4.0 * error,
                    "{policy:?}, {clients}: {mean}, not {expected}"
                );
            };
            check(|cost| cost.calls as f64, calls, calls_deviation);
            check(|cost| cost.time.as_millis_f64(), time, time_deviation);
        }
    }
}

#[test]
fn a_lone_client_never_sleeps() {
    let cost = run(1, Schedule::constant(Span::from_secs(60)), Seed(1));
    assert_eq!(cost.calls, 1);
    // Four messages take 40 ms, with a standard deviation of 4 ms.
    assert!((24.0..56.0).contains(&cost.time.as_millis_f64()), "{cost:?}");
    assert_eq!(cost, run(1, Policy::None.schedule(), Seed(1)));
}

/// A write fails only if another succeeded during its round, so the kth to succeed needs at most k.
#[test]
fn any_run_ends_within_the_triangular_number_of_calls() {
    let delays = proptest::sample::select(vec![Span::ZERO, Span::from_millis(30), Span::MAX]);
    for_all((0..20u16, delays, 0..u64::MAX), |(clients, delay, seed)| {
        let (calls, n) = (run(clients, Schedule::constant(delay), Seed(seed)).calls, u64::from(clients));
        assert!((n..=n * (n + 1) / 2).contains(&calls));
    });
}
