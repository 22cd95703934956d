use goodput::lab::labs::bucket::{LAB, play};
use goodput::lab::{Bench, LabRun};

use crate::outcome;

#[test]
fn the_wait_counts_the_fraction_already_earned() {
    let run = outcome("bucket", "");
    assert_eq!(run.figure("first_wait_ms"), 1000.0 - 600.0);
    // The last request comes at 11.8 s: 5 tokens saved, and 10 earned since 1 s.
    assert_eq!((run.figure("sent"), run.figure("allowed")), (8.0 + 18.0, 5.0 + 10.0));
    assert_eq!(run.says(), ["explain-wait", "explain-total"]);
}

#[test]
fn a_client_slower_than_the_refill_is_not_said_to_be_paced_by_it() {
    assert_eq!(outcome("bucket", "rate=2").says(), ["explain-allowed", "explain-burst"]);
}

#[test]
fn a_wait_is_rounded_up() {
    // 0.7 of a token at 3 a second is 233⅓ ms.
    assert_eq!(outcome("bucket", "rate=3&every=100").figure("first_wait_ms"), 234.0);
}

#[test]
fn a_bucket_of_one_spills_the_fraction_and_says_so() {
    // Polls from 1 s to 11.8 s: one each 1.2 s with no room for the fraction, else one each 1 s.
    let tight = outcome("bucket", "capacity=1&burst=1&every=300");
    assert_eq!((tight.figure("allowed"), tight.says()[1]), (1.0 + 9.0, "explain-spill"));
    let roomy = outcome("bucket", "capacity=2&burst=2&every=300");
    assert_eq!((roomy.figure("allowed"), roomy.says()[1]), (2.0 + 10.0, "explain-total"));
}

#[test]
fn the_level_climbs_to_the_cap_and_stops_there() {
    let run = LabRun::with_settings(&LAB, "burst=2&every=3000").unwrap();
    let picture = play(&run, &mut Bench::default()).unwrap().picture;
    let line: Vec<_> = picture.times.0.iter().copied().zip(picture.levels.0.iter().copied()).collect();
    assert_eq!(line[4..7], [(1.0, 3.0), (3.0, 5.0), (4.0, 5.0)]);
}
