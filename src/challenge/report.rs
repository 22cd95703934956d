//! What grading found, as data: a page and the command line each put it into words.
//!
//! The learner's crate has this file too, without the feature `message`.

use crate::message::{Argument, Message};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "message", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "message", serde(rename_all = "camelCase"))]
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
    /// One for each of `mistakes`. A mistake has the same letter in every report.
    pub letters: Vec<char>,
    /// Long tests that were judged only as far as a slow submission got.
    pub tests_cut_short: usize,
    pub error: Option<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "message", derive(serde::Deserialize, serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "message", serde(rename_all = "kebab-case"))]
pub enum Status {
    Pass,
    Fail,
    Error,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "message", derive(serde::Serialize, tsify::Tsify))]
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
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "message", derive(serde::Serialize, tsify::Tsify))]
pub struct Failure {
    /// What went wrong, in a sentence.
    pub message: Message,
    /// The smallest case found that still fails, in a few sentences.
    pub story: Vec<Message>,
    pub sketch: Sketch,
    /// What the submission was set up with.
    pub settings: Message,
    /// Every call of the case. The last one is the call that went wrong.
    pub calls: Vec<CallLine>,
    pub expected: Message,
    pub actual: Message,
}

/// A call, or a run of like calls, with what the submission printed meanwhile.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "message", derive(serde::Serialize, tsify::Tsify))]
pub struct CallLine {
    pub call: Message,
    pub printed: Vec<String>,
}

/// A failing case on a time axis, in milliseconds from its start.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "message", derive(serde::Serialize, tsify::Tsify))]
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

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "message", derive(serde::Serialize, tsify::Tsify))]
pub struct SketchLevel {
    pub label: Message,
    /// Drawn as a dashed line.
    pub cap: f64,
    pub corners: Vec<(f64, f64)>,
}

/// A dot. Dots at one instant stack up.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "message", derive(serde::Serialize, tsify::Tsify))]
pub struct SketchMark {
    pub at: f64,
    /// A bar from the dot to here, such as a wait.
    pub until: Option<f64>,
    #[cfg_attr(
        feature = "message",
        tsify(type = r#""served" | "rejected" | "timed-out" | "wasted" | "retried" | "waiting""#)
    )]
    pub fate: &'static str,
    /// Written beside it.
    pub note: Option<Message>,
    /// Whether this is where the two rows first differ.
    pub differs: bool,
}

/// Why a submission could not be graded.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "message", derive(serde::Serialize, tsify::Tsify))]
pub struct Fault {
    pub message: Message,
    /// In the learner's own file, from 1.
    pub line: Option<u32>,
    /// The learner's own frames, as their language prints them.
    pub trace: Option<String>,
    /// Of the test that was under way, if one was. Boxed, since every call's result has room for a fault.
    pub settings: Option<Box<Message>>,
    /// The calls that led to it.
    pub calls: Vec<CallLine>,
}

impl Fault {
    pub fn new(message: Message, line: Option<u32>) -> Self {
        Self { message, line, trace: None, settings: None, calls: Vec::new() }
    }

    /// The submission's answers make no sense, in this way of the challenge's `fault-contract`.
    pub fn broken_contract(kind: &str) -> Self {
        Self::new(Message::new("fault-contract").with("kind", kind), None)
    }

    /// Whether the language itself says that a number grew too large.
    pub fn is_overflow(&self) -> bool {
        let says_so = |argument: &Argument| matches!(argument, Argument::Text(text) if text.to_lowercase().contains("overflow"));
        self.message.args.iter().any(|(_, argument)| says_so(argument))
    }

    pub fn is_limit(&self) -> bool {
        ["fault-steps", "fault-slow", "fault-memory", "fault-stack"].contains(&self.message.id)
    }
}

impl RequirementResult {
    pub fn failed(id: &'static str, failure: Failure, mistakes: Vec<&'static str>) -> Self {
        Self { id, passed: false, failure: Some(failure), untested: None, mistakes }
    }

    pub fn unbroken(id: &'static str, untested: Option<Message>) -> Self {
        Self { id, passed: untested.is_none(), failure: None, untested, mistakes: Vec::new() }
    }
}

impl Report {
    pub fn graded(seed: u32, requirements: Vec<RequirementResult>) -> Self {
        let score = requirements.iter().filter(|result| result.passed).count();
        Self {
            version: VERSION,
            seed,
            status: if score == requirements.len() { Status::Pass } else { Status::Fail },
            score,
            requirements,
            mistakes: Vec::new(),
            letters: Vec::new(),
            tests_cut_short: 0,
            error: None,
        }
    }

    pub fn faulted(seed: u32, requirements: impl Iterator<Item = &'static str>, fault: Fault) -> Self {
        let ungraded = |id| RequirementResult { passed: false, ..RequirementResult::unbroken(id, None) };
        let report = Self::graded(seed, requirements.map(ungraded).collect());
        Self { status: Status::Error, error: Some(fault), ..report }
    }
}
