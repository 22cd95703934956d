use goodput::lab::labs::dashboard::{LAB, play};
use goodput::lab::{Bench, LabRun};
use goodput::message::Argument;

use crate::{Outcome, outcome};

fn seeds(settings: &str) -> impl Iterator<Item = Outcome> {
    (1..=8).map(move |seed| outcome("dashboard", &format!("seed={seed}&{settings}")))
}

#[test]
fn with_most_rejected_the_blended_median_is_a_rejection() {
    for run in seeds("load=100") {
        // 40 of 100 fit. The served wait behind 24 others at 25 ms each, then take 100 ms.
        assert!((run.figure("rejected_percent") - 60.0).abs() <= 4.0, "{:?}", run.0.figures);
        assert!((run.figure("blended_ms") - 2.0).abs() < 0.01);
        assert!((run.figure("served_ms") - 700.0).abs() < 70.0, "{:?}", run.0.figures);
        assert_eq!(run.says(), ["explain-flatters", "explain-who"]);
    }
}

#[test]
fn with_a_minority_rejected_the_median_barely_moves() {
    for run in seeds("load=60") {
        assert!(run.figure("blended_ms") > 0.7 * run.figure("served_ms"));
        assert_eq!(run.says()[0], "explain-minority");
    }
    for run in seeds("load=20") {
        assert_eq!(run.figure("blended_ms"), run.figure("served_ms"));
        assert_eq!(run.says(), ["explain-agree"]);
    }
}

#[test]
fn counted_apart_the_dashboard_shows_the_served() {
    let run = outcome("dashboard", "apart=on");
    assert_eq!((run.0.prediction.answer, run.says()[0]), (run.figure("served_ms").round(), "explain-apart"));
}

#[test]
fn only_the_breakdown_shows_whom_a_fair_share_spares() {
    for (blind, fair) in seeds("fair=off").zip(seeds("fair=on")) {
        assert!((blind.figure("rejected_percent") - fair.figure("rejected_percent")).abs() <= 3.0);
        assert!(blind.figure("checkout_rejected_percent") > 40.0);
        // The shop's 16 a second are under half the capacity.
        assert!(fair.figure("checkout_rejected_percent") < 10.0, "{:?}", fair.0.figures);
    }
}

#[test]
fn the_picture_ends_on_the_reports_figures() {
    let picture = play(&LabRun::new(&LAB), &mut Bench::default()).unwrap().picture;
    let run = outcome("dashboard", "");
    assert_eq!(picture.served.0.last(), Some(&run.figure("served_ms")));
    assert_eq!(picture.rejected[3].0.last(), Some(&run.figure("rejected_percent")));
    let swept = picture.sweep[0].0.iter().position(|&load| load == 100.0).unwrap();
    assert_eq!(picture.sweep[2].0[swept], run.figure("served_ms"));
}

#[test]
fn the_share_rejected_is_of_all_that_were_sent() {
    for run in seeds("load=100") {
        let total = |column: usize| -> f64 {
            let cells = run.0.table.rows.iter().map(|row| &row[column]);
            cells.map(|cell| if let Argument::Number(count) = cell { *count } else { f64::NAN }).sum()
        };
        let (sent, rejected) = (total(2), total(4));
        assert_eq!(run.figure("rejected_percent"), (100.0 * rejected / sent).round());
    }
}
