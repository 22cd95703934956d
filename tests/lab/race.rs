use crate::{Outcome, outcome};

fn by_hand(settings: &str, order: &str) -> Outcome {
    let clicks: Vec<_> = order.split(' ').map(|action| format!("{action}@0")).collect();
    outcome("race", &format!("{settings}&inputs={}", clicks.join(",")))
}

#[test]
fn the_last_token_is_spent_four_times_unless_the_step_is_atomic() {
    for seed in 0..20 {
        // The slowest read takes ¾ of a round trip, and so does the quickest write.
        let run = outcome("race", &format!("seed={seed}&spread=0"));
        assert_eq!((run.figure("allowed"), run.figure("left")), (4.0, 0.0));
        let means = ["split_mean", "atomic_mean", "local_mean"].map(|name| run.figure(name));
        assert_eq!(means, [4.0, 1.0, 4.0]);
    }
    assert_eq!(outcome("race", "").says(), ["explain-overspent", "explain-odds"]);
}

#[test]
fn an_atomic_step_allows_exactly_the_tokens_and_rounds_the_wait_up() {
    for tokens in 1..=4 {
        let run = outcome("race", &format!("way=atomic&tokens={tokens}&spread=20"));
        assert_eq!((run.figure("atomic_mean"), run.figure("atomic_overspent")), (tokens.into(), 0.0));
        assert_eq!(run.figure("retry_after_s"), if tokens < 4 { 10.0 } else { 0.0 });
    }
}

#[test]
fn spreading_the_requests_makes_the_race_rare_and_does_not_end_it() {
    // The second of four uniform arrivals in 100 ms follows the first within 2 ms.
    let expected = 1.0 - 0.98_f64.powi(4);
    let share = |seed| outcome("race", &format!("seed={seed}&spread=100")).figure("split_overspent");
    let mean = (0..20).map(share).sum::<f64>() / 20.0;
    assert!((mean - expected).abs() < 0.008, "{mean}");
}

#[test]
fn the_order_of_clicks_decides() {
    for (settings, order, allowed, left, says) in [
        ("", "a b c d a b c d", 4.0, 0.0, "explain-overspent"),
        ("", "a b a c b d", 2.0, 0.0, "explain-overspent"),
        ("", "a a a b c d", 1.0, 0.0, "explain-lucky"),
        ("", "a b latency c c a b d", 1.0, 0.0, "explain-lucky"),
        ("", "a b a", 1.0, 0.0, "explain-unfinished"),
        ("tokens=4", "a b c d a b c d", 4.0, 3.0, "explain-lost-write"),
        ("way=atomic", "a b c d a b c d", 1.0, 0.0, "explain-atomic"),
        ("way=local", "d c b a", 4.0, 0.0, "explain-local"),
    ] {
        let run = by_hand(settings, order);
        assert_eq!(
            (run.figure("allowed"), run.figure("left"), run.says()),
            (allowed, left, vec![says]),
            "{order}"
        );
    }
}
