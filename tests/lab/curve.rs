//! The verdict on a sketched curve.

use goodput::lab::labs::{backlog, goodput as load_test};
use goodput::lab::{Bench, Curve, LabRun, judge_curve};
use goodput::message::Message;

#[test]
fn a_sketch_is_close_within_a_fifth_of_the_truth_in_every_third() {
    // A fifth of 50, and a fiftieth of the chart for the hand, are 12.
    let judge = |guess: [f64; 6]| judge_curve(&guess, &[50.0; 6], &[], 100.0);
    assert_eq!(judge([61.0, 39.0, 50.0, 70.0, 40.0, 40.0]).id, "guess-close");
    assert_eq!(judge([50.0, 50.0, 37.0, 37.0, 50.0, 50.0]), Message::new("curve-low").with("part", "middle"));
    assert_eq!(judge([30.0, 30.0, 50.0, 50.0, 90.0, 90.0]), Message::new("curve-high").with("part", "end"));
    // Misses on either side do not cancel.
    assert_eq!(judge([0.0, 99.0, 50.0, 50.0, 50.0, 50.0]), Message::new("curve-low").with("part", "start"));
}

#[test]
fn a_tall_chart_does_not_excuse_a_sketch() {
    assert_eq!(judge_curve(&[9.0; 6], &[3.0; 6], &[], 100.0).id, "curve-high");
    // A short backlog fills little of eight hours, and a flat line still misses all of it.
    let run = LabRun::with_settings(&backlog::LAB, "minutes=15&capacity=3000").unwrap();
    let Curve { truth, max, .. } = backlog::play(&run, &mut Bench::default()).unwrap().picture.curve;
    let flat = vec![0.0; truth.0.len()];
    assert_eq!(judge_curve(&flat, &truth.0, &[], max), Message::new("curve-low").with("part", "start"));
}

#[test]
fn a_cliff_may_be_one_point_out_but_not_two() {
    let cliff =
        |at: usize| -> Vec<f64> { (0..15).map(|index| if index < at { 50.0 } else { 0.0 }).collect() };
    let verdicts = [5, 6, 7, 8, 9].map(|at| judge_curve(&cliff(at), &cliff(7), &[], 100.0).id);
    assert_eq!(verdicts, ["curve-low", "guess-close", "guess-close", "guess-close", "curve-high"]);
}

#[test]
fn a_truth_of_zero_allows_for_the_hand_alone() {
    let judge = |height| judge_curve(&[height; 6], &[0.0; 6], &[], 100.0).id;
    assert_eq!([0.0, 1.5, 3.0].map(judge), ["guess-close", "guess-close", "curve-high"]);
}

#[test]
fn where_no_shape_fits_the_best_is_told_so() {
    let judge = |height| judge_curve(&[height; 3], &[50.0; 3], &[0.0, 0.0, 0.0, 70.0, 70.0, 70.0], 100.0).id;
    assert_eq!([0.0, 70.0, 65.0].map(judge), ["curve-low", "curve-nearest", "curve-high"]);
}

#[test]
fn as_each_lab_opens_just_one_shape_is_right() {
    let right = |Curve { truth, shapes, names, max, .. }: Curve| -> Vec<&str> {
        let is_right = |shape: &[f64]| judge_curve(shape, &truth.0, &shapes.0, max).id == "guess-close";
        let shapes = names.iter().zip(shapes.0.chunks(truth.0.len()));
        shapes.filter(|(_, shape)| is_right(shape)).map(|(name, _)| *name).collect()
    };
    let goodput = load_test::play(&LabRun::new(&load_test::LAB), &mut Bench::default()).unwrap();
    assert_eq!(right(goodput.picture.curve), ["shape-collapses"]);
    let backlog = backlog::play(&LabRun::new(&backlog::LAB), &mut Bench::default()).unwrap();
    assert_eq!(right(backlog.picture.curve), ["shape-hours"]);
}
