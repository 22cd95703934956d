//! The score and status that an LMS is told. Neither goes back, so practice costs nothing.

use serde::Serialize;
use tsify::Tsify;

/// Never `failed`: a learner can always go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LessonStatus {
    Incomplete,
    Completed,
    Passed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct LmsGrade {
    pub score: u8,
    pub status: LessonStatus,
}

impl LmsGrade {
    /// `scores` are the percentages that the learner is known to have had. One that is not a number is ignored.
    pub fn of(scores: &[f64], held_status: &str, pass_mark: Option<f64>) -> Self {
        let best = scores.iter().copied().fold(0.0, f64::max).min(100.0);
        let score = best.round() as u8;
        let status = if held_status == "passed" || pass_mark.is_some_and(|mark| f64::from(score) >= mark) {
            LessonStatus::Passed
        } else if held_status == "completed" || score == 100 {
            LessonStatus::Completed
        } else {
            LessonStatus::Incomplete
        };
        Self { score, status }
    }
}
