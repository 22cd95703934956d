//! The verdict on a sketched curve.

use goodput::lab::labs::{backlog, goodput as load_test};
use goodput::lab::{Bench, Curve, Run, judge_curve};
use goodput::message::Message;

#[test]
fn a_sketch_is_close_within_a_tenth_in_every_third() {
    let judge = |guess: [f64; 6]| judge_curve(&guess, &[50.0; 6], &[], 100.0);
    assert_eq!(judge([60.0, 40.0, 50.0, 70.0, 40.0, 40.0]).id, "guess-close");
    assert_eq!(judge([50.0, 50.0, 39.0, 39.0, 50.0, 50.0]), Message::new("curve-low").with("part", "middle"));
    assert_eq!(judge([30.0, 30.0, 50.0, 50.0, 90.0, 90.0]), Message::new("curve-high").with("part", "end"));
    // Misses on either side do not cancel.
    assert_eq!(judge([0.0, 99.0, 50.0, 50.0, 50.0, 50.0]), Message::new("curve-low").with("part", "start"));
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
    let goodput = load_test::play(&Run::new(&load_test::LAB), &mut Bench::default()).unwrap();
    assert_eq!(right(goodput.picture.curve), ["shape-collapses"]);
    let backlog = backlog::play(&Run::new(&backlog::LAB), &mut Bench::default()).unwrap();
    assert_eq!(right(backlog.picture.curve), ["shape-hours"]);
}
