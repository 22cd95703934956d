use crate::{Outcome, outcome};

fn each(run: &Outcome, figure: &str) -> [f64; 6] {
    ["fixed", "log", "counter", "bucket", "gcra", "leaky"].map(|id| run.figure(&format!("{id}_{figure}")))
}

#[test]
fn only_the_fixed_window_lets_twice_its_limit_across_the_edge() {
    let run = outcome("boundary-burst", "");
    // The queue releases one at once, then one each 0.6 s.
    assert_eq!(each(&run, "worst_second"), [200.0, 100.0, 100.0, 100.0, 100.0, 2.0]);
    assert_eq!(run.0.prediction.answer, 200.0);
    assert_eq!(run.says(), ["explain-edge", "explain-minute"]);
}

#[test]
fn the_fixed_window_admits_its_limit_plus_what_came_before_the_edge() {
    // One request a millisecond, from 59.95 s: 50 before the edge.
    assert_eq!(outcome("boundary-burst", "centre=60.05").figure("fixed_admitted"), 150.0);
    let inside = outcome("boundary-burst", "centre=30");
    assert_eq!(inside.figure("fixed_admitted"), 100.0);
    assert_eq!(inside.says()[0], "explain-inside");
}

#[test]
fn a_greedy_client_reaches_the_best_possible_minute_of_every_limiter() {
    let run = outcome("boundary-burst", "traffic=greedy");
    let best = [200.0, 100.0, 199.0, 199.0, 199.0, 100.0];
    assert_eq!(each(&run, "possible_minute"), best);
    assert_eq!(each(&run, "worst_minute"), best);
    assert_eq!(run.says()[1], "explain-minute-reached");
}

#[test]
fn the_explanation_follows_the_run_when_there_is_no_moral() {
    assert_eq!(outcome("boundary-burst", "size=80").says()[0], "explain-under");
    assert_eq!(outcome("boundary-burst", "size=0").says(), ["explain-empty"]);
    assert_eq!(outcome("boundary-burst", "length=10").says()[0], "explain-slow-edge");
}

#[test]
fn a_click_sends_twenty_requests() {
    let run = outcome("boundary-burst", "size=0&inputs=send@1000,send@170000");
    assert_eq!(each(&run, "admitted"), [40.0; 6]);
}

#[test]
fn only_the_log_grows_with_the_limit() {
    let [small, large] =
        ["limit=10", "limit=200"].map(|limit| each(&outcome("boundary-burst", limit), "bytes"));
    assert_eq!(small, [12.0, 10.0 * 8.0, 16.0, 24.0, 16.0, 16.0]);
    assert_eq!(large, [12.0, 200.0 * 8.0, 16.0, 24.0, 16.0, 16.0]);
}
