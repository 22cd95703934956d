//! What grading found, as data: a page and the command line each put it into words.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::message::Message;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Report {
    pub version: u32,
    /// The same seed and submission give the same report.
    pub seed: u32,
    pub status: Status,
    /// A point for each requirement that holds.
    pub score: usize,
    /// Every requirement, in order. After an error none has passed, and none has a failure.
    pub requirements: Vec<RequirementResult>,
    /// Known mistakes that the submission's behaviour shows beyond doubt.
    pub mistakes: Vec<&'static str>,
    pub error: Option<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Pass,
    Fail,
    Error,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct RequirementResult {
    pub id: &'static str,
    pub passed: bool,
    pub failure: Option<Failure>,
    /// Why it could not be tested. It has then neither passed nor a failure.
    pub untested: Option<Message>,
    /// Those of the report's mistakes that are enough to break this requirement.
    pub mistakes: Vec<&'static str>,
}

/// One wrong answer, and the calls that led to it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Failure {
    /// What went wrong, in a sentence.
    pub message: Message,
    /// The smallest case found that still fails, in a few sentences.
    pub story: Vec<Message>,
    pub sketch: Sketch,
    /// What the submission was set up with.
    pub settings: Message,
    /// A line for each run of like calls, a dozen at most. The last one is the call that went wrong.
    pub calls: Vec<Message>,
    pub expected: Message,
    pub actual: Message,
}

/// A failing case on a time axis, in milliseconds from its start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Sketch {
    pub end: f64,
    /// A line above the rows, such as a bucket's tokens.
    pub level: Option<SketchLevel>,
    /// What should have happened, and what did.
    pub expected: Vec<SketchMark>,
    pub actual: Vec<SketchMark>,
    /// When the two first differ.
    pub difference: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SketchLevel {
    pub label: Message,
    /// Drawn as a dashed line.
    pub cap: f64,
    pub corners: Vec<(f64, f64)>,
}

/// A dot. Dots at one instant stack up.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SketchMark {
    pub at: f64,
    /// A bar from the dot to here, such as a wait.
    pub until: Option<f64>,
    #[tsify(type = r#""served" | "rejected" | "timed-out" | "wasted" | "retried" | "waiting""#)]
    pub fate: &'static str,
    /// Written beside it.
    pub note: Option<Message>,
    /// Whether this is where the two rows first differ.
    pub differs: bool,
}

/// Why a submission could not be graded.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Fault {
    pub message: Message,
    /// In the learner's own file, from 1.
    pub line: Option<u32>,
}

impl RequirementResult {
    pub fn new(id: &'static str, failure: Option<Failure>, mistakes: Vec<&'static str>) -> Self {
        Self { id, passed: failure.is_none(), failure, untested: None, mistakes }
    }

    /// Code that never does a thing breaks no rule about it, and must not earn a point for that.
    pub fn unless_untested(self, why: Option<&'static str>) -> Self {
        match why {
            Some(why) if self.passed => Self { passed: false, untested: Some(Message::new(why)), ..self },
            _ => self,
        }
    }
}

impl Report {
    pub fn graded(seed: u32, requirements: Vec<RequirementResult>, mistakes: Vec<&'static str>) -> Self {
        let score = requirements.iter().filter(|result| result.passed).count();
        let status = if score == requirements.len() { Status::Pass } else { Status::Fail };
        Self { version: VERSION, seed, status, score, requirements, mistakes, error: None }
    }

    pub fn faulted(seed: u32, requirements: impl IntoIterator<Item = &'static str>, fault: Fault) -> Self {
        let requirements = requirements
            .into_iter()
            .map(|id| RequirementResult { passed: false, ..RequirementResult::new(id, None, Vec::new()) })
            .collect();
        Self {
            version: VERSION,
            seed,
            status: Status::Error,
            score: 0,
            requirements,
            mistakes: Vec::new(),
            error: Some(fault),
        }
    }
}
