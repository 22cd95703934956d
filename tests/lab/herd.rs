//! Without jitter, clients come back in waves. Jitter melts them, and wide bins hide that.

use goodput::lab::labs::herd;
use goodput::lab::{Bench, LabRun};

use crate::outcome;

#[test]
fn with_no_jitter_each_wave_is_a_hundred_smaller() {
    let picture = herd::play(&LabRun::new(&herd::LAB), &mut Bench::default()).unwrap().picture;
    let bins = picture.lanes[0].retries.0.iter().enumerate();
    let waves: Vec<_> =
        bins.filter(|(_, count)| **count > 0.0).map(|(bin, &count)| (bin * 10, count)).collect();
    assert_eq!(waves[..5], [(100, 900.0), (300, 800.0), (700, 700.0), (1500, 600.0), (2500, 500.0)]);

    let run = outcome("herd", "");
    assert_eq!(run.figure("none_calls"), 100.0 * (10.0 * 11.0 / 2.0));
    assert_eq!(run.figure("none_finish_ms"), 100.0 + 200.0 + 400.0 + 800.0 + 5.0 * 1000.0 + 50.0);
}

#[test]
fn every_jitter_lowers_the_peak_the_calls_and_the_time() {
    for seed in 1..=20 {
        let run = outcome("herd", &format!("seed={seed}"));
        // The 900 first retries are spread over 100, 50 and 200 ms, which sets a floor under each peak.
        for (jitter, floor) in [("full", 90.0), ("equal", 180.0), ("decorrelated", 45.0)] {
            let figure = |name: &str| run.figure(&format!("{jitter}_{name}"));
            assert!((floor..300.0).contains(&figure("peak")), "{jitter} {seed}");
            assert!(figure("calls") < 5500.0, "{jitter} {seed}");
            // Ten turns of 50 ms is the least that the server can take.
            assert!((500.0..6550.0 / 2.0).contains(&figure("finish_ms")), "{jitter} {seed}");
        }
    }
}

#[test]
fn bins_as_wide_as_the_first_wait_make_full_jitter_look_no_better() {
    for seed in 1..=20 {
        let run = outcome("herd", &format!("bin=100&seed={seed}"));
        assert_eq!(run.figure("none_bar"), 900.0);
        assert!(run.figure("full_bar") >= 900.0);
        assert_eq!(run.says()[2], "explain-hidden");
    }
}

#[test]
fn everyone_is_served_at_the_harshest_settings() {
    for settings in ["workers=50&base=200&cap=2000", "workers=50&base=25&cap=200"] {
        let run = outcome("herd", settings);
        for jitter in ["none", "full", "equal", "decorrelated"] {
            assert_eq!(run.figure(&format!("{jitter}_served")), 1000.0);
        }
    }
}

#[test]
fn the_explanation_admits_where_jitter_does_not_pay() {
    assert_eq!(outcome("herd", "").says(), ["explain-waves", "explain-helps", "explain-peak"]);
    // One more wave serves the other 500, whereas a jittered retry may come before there is room.
    let roomy = outcome("herd", "workers=500");
    assert_eq!((roomy.figure("none_calls"), roomy.says()[1]), (1500.0, "explain-mixed"));
    assert_eq!(outcome("herd", "workers=1000").says(), ["explain-room"]);
}
