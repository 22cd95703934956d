use goodput::lab::labs::feed::{LAB, play};
use goodput::lab::{Bench, LabRun};

use crate::outcome;

#[test]
fn the_arithmetic_is_the_lesson_s() {
    let run = outcome("feed", "");
    for (name, expected) in [
        ("posts", 116.0),
        ("opens", 5787.0),
        ("push_inserts", 23_148.0),
        ("push_lookups", 5787.0),
        ("push_gb_a_day", 32.0),
        ("pull_inserts", 0.0),
        ("pull_lookups", 1_157_407.0),
        ("hybrid_lookups", 3.0 * 5787.0),
        ("alone_s", 200.0),
        ("left_behind", 4_629_630.0),
        ("catch_up_s", 200.0 + 172.0),
    ] {
        assert_eq!(run.figure(name).round(), expected, "{name}");
    }
}

#[test]
fn one_post_makes_everyone_late_unless_it_is_pulled() {
    for seed in 0..20 {
        let run = outcome("feed", &format!("seed={seed}"));
        // The post's own 200 s, and at most two of the largest ordinary posts, of 4 s each.
        assert!((200.0..209.0).contains(&run.figure("push_worst_s")), "seed {seed}");
        // The worst 1% of 600 s are the next 6 s of posts, and the lag falls by about 0.6 s in each.
        assert!((195.0..206.0).contains(&run.figure("push_p99_s")), "seed {seed}");
        assert!(run.figure("hybrid_p99_s") < 8.0, "seed {seed}");
        assert_eq!(run.figure("pull_worst_s"), 0.0);
        assert_eq!(run.says(), ["explain-push-lags", "explain-hybrid-cures"]);
    }
}

#[test]
fn the_queue_does_what_the_arithmetic_says() {
    let (mut left_behind, mut busy_for) = (0.0, 0.0);
    for seed in 0..40 {
        let run = LabRun::with_settings(&LAB, &format!("seed={seed}")).unwrap();
        // One sample a second, and the post is at 60 s.
        let queued = &play(&run, &mut Bench::default()).unwrap().picture.designs[0].queued.0;
        left_behind += queued[260] / 40.0;
        busy_for += queued[60..].iter().position(|&inserts| inserts < 5000.0).unwrap() as f64 / 40.0;
    }
    assert!((left_behind / 4.63e6 - 1.0).abs() < 0.02, "{left_behind}");
    assert!((busy_for - 372.0).abs() < 5.0, "{busy_for}");
}

#[test]
fn a_second_post_waits_behind_the_first() {
    let worst = outcome("feed", "inputs=post@60000").figure("push_worst_s");
    assert!((400.0..409.0).contains(&worst), "{worst}");
}

#[test]
fn the_threshold_and_the_inactive_share_trade_as_they_should() {
    // Accounts of 200,000 cause a tenth of the inserts, so they are a tenth of the 198 ordinary accounts followed.
    let run = outcome("feed", "threshold=100000&inactive=50");
    assert_eq!(run.figure("hybrid_inserts").round(), (23_148.0_f64 * 0.9 * 0.5).round());
    assert!((run.figure("hybrid_lookups") / run.figure("opens") - (1.0 + 2.0 + 19.8)).abs() < 1e-9);
    assert_eq!(run.figure("alone_s"), 100.0);
}

#[test]
fn the_explanation_changes_where_the_moral_does() {
    for (settings, says) in [
        ("threshold=10000000", &["explain-push-lags", "explain-hybrid-pushes"][..]),
        ("celebrity=100000&threshold=10000", &["explain-push-copes", "explain-hybrid-cures"]),
        ("capacity=20000", &["explain-overloaded", "explain-hybrid-lags"]),
        ("reads=0.5", &["explain-push-lags", "explain-hybrid-cures", "explain-pull-cheaper"]),
    ] {
        assert_eq!(outcome("feed", settings).says(), says, "{settings}");
    }
}
