//! What an engineer enters, and what they are told.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::message::Message;

/// What can be read off a dashboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ServiceEntries {
    /// Requests a second.
    pub usual: f64,
    pub peak: f64,
    pub workers: f64,
    /// Unloaded.
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub timeout_ms: f64,
    /// With the first.
    pub attempts: f64,
    /// The first wait, which doubles. With 0, retries go at once.
    pub backoff_ms: f64,
    pub jitter: bool,
    /// The callers in a row that each make `attempts`: 1 is the client alone.
    pub layers: f64,
    /// Waiting places. None is no bound.
    #[tsify(optional)]
    pub queue: Option<f64>,
    #[tsify(optional)]
    pub recorded: Option<RecordedTraffic>,
}

/// Requests a second at even steps, with any gaps filled in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecordedTraffic {
    pub step_seconds: f64,
    pub per_second: Vec<f64>,
}

/// Why there is no advice, with the fields of [`ServiceEntries`] to look at, by their names in JavaScript.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Objection {
    pub fields: Vec<&'static str>,
    pub message: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Advice {
    pub findings: Vec<Finding>,
    /// How the system was scaled or the traffic cut, and what the model leaves out.
    pub assumptions: Vec<Message>,
    /// The options, what decides, what is given up, and what would change the decision.
    pub decision: [Vec<Message>; 4],
    /// Scenario files, for the sandbox and `goodput simulate`.
    pub today: String,
    pub protected: Option<String>,
}

/// The answer to one question.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Finding {
    #[tsify(type = r#""capacity" | "storm" | "protection" | "sensitivity""#)]
    pub id: &'static str,
    pub headline: Message,
    /// A few large figures, each a label and a value.
    pub figures: Vec<(Message, Message)>,
    pub sentences: Vec<Message>,
    pub charts: Vec<SpreadChart>,
    /// Drawn as bars from a common middle, in place of a chart.
    pub swings: Vec<Swing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SpreadChart {
    /// The axes' titles, with their units.
    pub across: Message,
    pub up: Message,
    pub xs: Vec<f64>,
    pub lines: Vec<SpreadLine>,
    /// A level to compare with, and a stretch of x in which something happens.
    pub rule: Option<(f64, Message)>,
    pub band: Option<(f64, f64, Message)>,
}

/// For each x, the lowest, the median and the highest over the seeds.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SpreadLine {
    pub label: Message,
    #[tsify(type = r#""served" | "timed-out" | "rejected" | "retried" | "waiting""#)]
    pub tone: &'static str,
    pub low: Vec<f64>,
    pub middle: Vec<f64>,
    pub high: Vec<f64>,
}

/// How far the answer moves, in percent, with one input lower and higher.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Swing {
    pub label: Message,
    pub lower: f64,
    pub higher: f64,
}
