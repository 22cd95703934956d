//! The TOML files, as `docs/authoring.md` describes them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::argument::QuantityWords;
use super::recap::RecapWords;
use super::sweep::SweepFacts;

pub type Text = Spanned<String>;
pub type Table<T> = BTreeMap<Text, T>;

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "expected a number, or an expression in quotes")]
pub enum Formula {
    Number(f64),
    Expression(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CourseFacts {
    pub lab: Text,
    /// Labs that have a page of their own.
    #[serde(default)]
    pub standalone: Vec<Text>,
    #[serde(default)]
    pub checks: Vec<Text>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct CourseWords {
    headline: String,
    lead: String,
    about: Vec<Point>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Point {
    title: String,
    text: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LessonFacts {
    pub checks: Vec<Text>,
    pub numbers: Table<Formula>,
    pub runs: Table<Run>,
    pub reading: Vec<Reading>,
    pub paths: Table<Vec<Text>>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub lab: String,
    #[serde(default)]
    pub settings: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reading {
    pub id: Text,
    pub title: String,
    pub by: String,
    pub url: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonWords {
    pub title: Text,
    pub summary: Text,
    pub outcomes: Vec<Text>,
    pub decision: DecisionWords,
    pub recap: Option<RecapWords>,
    #[serde(default)]
    pub reading: Table<Text>,
    #[serde(default)]
    pub questions: Table<QuestionWords>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DecisionWords {
    pub title: Text,
    pub situation: Text,
    pub options: Text,
    pub decides: Text,
    pub gives_up: Text,
    pub changes_mind: Text,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Choice,
    Blank,
    Predict,
    Estimate,
    Argument,
    Case,
}

/// Flat, since serde loses the line numbers inside a tagged enum.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestionFacts {
    pub kind: Kind,
    pub code: Option<Text>,
    pub syntax: Option<String>,
    #[serde(default)]
    pub numbers: Table<Formula>,
    pub key: Option<Spanned<Formula>>,
    #[serde(default)]
    pub options: Vec<Text>,
    #[serde(default)]
    pub blanks: Table<BlankFacts>,
    pub expect: Option<Spanned<f64>>,
    pub tolerance: Option<Spanned<f64>>,
    pub dimension: Option<Spanned<DimensionFacts>>,
    #[serde(default)]
    pub wrong: Table<Formula>,
    #[serde(default)]
    pub vary: Table<Values>,
    #[serde(default)]
    pub require: Vec<Text>,
    #[serde(default)]
    pub runs: Table<Run>,
    pub setup: Option<Text>,
    pub check: Option<Text>,
    pub prints: Option<Text>,
    #[serde(default)]
    pub real: Vec<Text>,
    #[serde(default)]
    pub factors: Vec<Text>,
    pub decides: Option<Text>,
    #[serde(default)]
    pub costs: Vec<Text>,
    pub gives_up: Option<Text>,
    pub sweep: Option<SweepFacts>,
    #[serde(default)]
    pub scores: Table<Formula>,
    pub better: Option<Text>,
    pub minutes: Option<Spanned<u32>>,
    #[serde(default)]
    pub rubric: Vec<Text>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DimensionFacts {
    Count,
    Percent,
    Money,
    Time,
    /// A rate, with the symbol of its period.
    Per(String),
    OutOf(f64),
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "expected a list of numbers, or { from, to, step }")]
pub enum Values {
    List(Vec<f64>),
    Range { from: f64, to: f64, step: f64 },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlankFacts {
    pub accept: Vec<String>,
    #[serde(default)]
    pub wrong: Table<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestionWords {
    pub prompt: Text,
    pub explanation: Text,
    pub unit: Option<Text>,
    /// More words that an answer may hold.
    pub also: Option<Text>,
    #[serde(default)]
    pub options: Table<OptionWords>,
    #[serde(default)]
    pub wrong: Table<Text>,
    #[serde(default)]
    pub factors: Table<OptionWords>,
    #[serde(default)]
    pub costs: Table<OptionWords>,
    pub sweep: Option<QuantityWords>,
    pub measure: Option<QuantityWords>,
    #[serde(default)]
    pub names: Table<Text>,
    #[serde(default)]
    pub rubric: Table<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OptionWords {
    pub text: Text,
    pub why: Text,
}
