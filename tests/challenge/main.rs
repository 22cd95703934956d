//! The grader against limiters written in Rust, which are quick enough to try on many seeds.

#![cfg(feature = "challenge")]

mod bucket;

use bucket::{Buckets, Bugs};
use goodput::challenge::report::{Report, Status};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn grade(buckets: &mut Buckets, seed: u32) -> Report {
    (goodput::challenge::find("token-bucket").unwrap().grade)(buckets, seed)
}

fn failed(report: &Report) -> Vec<&str> {
    report.requirements.iter().filter(|result| !result.passed).map(|result| result.id).collect()
}

/// `Buckets` also asserts that every call stays inside the contract's bounds.
#[test]
fn a_right_bucket_passes_on_any_seed() {
    for seed in (0..50).chain([u32::MAX]) {
        let report = grade(&mut Buckets::new(Bugs::default()), seed);
        assert_eq!(report.status, Status::Pass, "{report:?}");
    }
}

#[test]
fn each_combination_of_the_four_bugs_fails_just_its_own_requirements() {
    for (seed, bits) in (0..64).map(|seed| (seed, seed % 16)) {
        let [shared, no_cap, lost_fractions, wrong_wait] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        let report = grade(&mut Buckets::new(Bugs { shared, no_cap, lost_fractions, wrong_wait }), seed);
        let those = |ids: &[(&'static str, bool)]| -> Vec<_> {
            ids.iter().filter(|(_, applies)| *applies).map(|(id, _)| *id).collect()
        };
        let broken = [
            ("per-key", shared),
            ("cap", no_cap),
            ("fractions", lost_fractions),
            ("retry-after", wrong_wait),
            ("no-spend", lost_fractions),
        ];
        let mistakes = [
            ("shared-bucket", shared),
            ("no-cap", no_cap),
            ("lost-fractions", lost_fractions),
            ("wrong-wait", wrong_wait),
        ];
        assert_eq!(failed(&report), those(&broken), "seed {seed}");
        assert_eq!(report.mistakes, those(&mistakes), "seed {seed}");
    }
}

#[test]
fn the_seed_decides_the_traffic() {
    let last_call_at = |seed| {
        let mut buckets = Buckets::new(Bugs::default());
        grade(&mut buckets, seed);
        buckets.now
    };
    assert_eq!(last_call_at(7), last_call_at(7));
    assert_ne!(last_call_at(7), last_call_at(8));
}
