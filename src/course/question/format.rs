//! A question in `questions.toml`, and its words in each language, as `docs/authoring.md` describes them.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::sweep::SweepFacts;
use crate::course::code::PYTHON;
use crate::course::fields::Fields;
use crate::course::format::{Formula, LabSetup, Table, Text};
use crate::course::source::Result;

pub struct QuestionFacts {
    pub kind: Kind,
    pub common: CommonFacts,
    pub python: Option<Box<PythonFacts>>,
}

/// The same question with its code in Python.
pub struct PythonFacts {
    pub facts: QuestionFacts,
    /// What becomes of each piece of inline code in its words.
    pub names: Table<String>,
}

#[derive(Deserialize)]
struct Renamed {
    #[serde(default)]
    names: Table<String>,
}

/// Every `match` on it names each kind, so that a new one fails to compile until it is handled.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Choice(ChoiceFacts),
    Blank(BlanksFacts),
    Predict(NumberFacts),
    Estimate(NumberFacts),
    Argument(Box<ArgumentFacts>),
    Case(CaseFacts),
}

impl Kind {
    /// For the kinds that are answered with a number, which can be asked again with new ones.
    pub fn number(&self) -> Option<&NumberFacts> {
        match self {
            Self::Predict(facts) | Self::Estimate(facts) => Some(facts),
            Self::Choice(_) | Self::Blank(_) | Self::Argument(_) | Self::Case(_) => None,
        }
    }
}

#[derive(Deserialize)]
pub struct CommonFacts {
    kind: Text,
    pub code: Option<Text>,
    pub syntax: Option<String>,
    #[serde(default)]
    pub numbers: Table<Formula>,
    #[serde(default)]
    pub runs: Table<LabSetup>,
    pub setup: Option<Text>,
    pub check: Option<Text>,
}

impl QuestionFacts {
    pub fn read(mut fields: Fields) -> Result<Self> {
        let overrides = fields.take(&["python"]).tables()?.into_values().next();
        let python = overrides.map(|own| PythonFacts::read(fields.clone(), own).map(Box::new)).transpose()?;
        let common: CommonFacts =
            fields.take(&["kind", "code", "syntax", "numbers", "runs", "setup", "check"]).read()?;
        let kind = fields.clone().tagged(common.kind.clone()).read();
        Ok(Self { kind: name_stray(kind, &fields)?, common, python })
    }
}

impl PythonFacts {
    fn read<'a>(mut original: Fields<'a>, mut own: Fields<'a>) -> Result<Self> {
        let Renamed { names } = own.take(&["names"]).read()?;
        original.take(&["code", "setup", "check"]);
        let mut facts = QuestionFacts::read(original.under(own))?;
        facts.common.syntax = Some(PYTHON.to_owned());
        Ok(Self { facts, names })
    }
}

pub struct QuestionWords<'a> {
    pub common: CommonWords,
    own: Fields<'a>,
}

#[derive(Deserialize)]
pub struct CommonWords {
    pub prompt: Text,
    pub explanation: Text,
}

impl<'a> QuestionWords<'a> {
    pub fn read(mut fields: Fields<'a>) -> Result<Self> {
        let common: CommonWords = fields.take(&["prompt", "explanation"]).read()?;
        fields.head = common.prompt.span();
        Ok(Self { common, own: fields })
    }

    /// The words that only its kind has.
    pub fn own<T: DeserializeOwned>(&self) -> Result<T> {
        name_stray(self.own.clone().read(), &self.own)
    }
}

/// Tells a field of another kind from a misspelt one. One of an argument or a case suggests that the kind is
/// wrong, so it is reported at the question.
fn name_stray<T>(read: Result<T>, fields: &Fields) -> Result<T> {
    const OF_OTHERS: &str =
        "key options prints blanks expect tolerance dimension wrong vary require unit also";
    const OF_ARGUMENT_OR_CASE: &str =
        "real factors decides costs gives_up sweep scores better measure names minutes rubric";
    let Err(error) = &read else { return read };
    let unknown = error.message.strip_prefix("unknown field `").and_then(|rest| rest.split('`').next());
    let Some(name) = unknown.filter(|name| fields.has(name)) else { return read };
    let is_among = |names: &str| names.split(' ').any(|known| known == name);
    let stray = format!("this kind of question has no field `{name}`");
    Err(if is_among(OF_ARGUMENT_OR_CASE) {
        fields.file.at(fields.head.start).error(stray)
    } else if is_among(OF_OTHERS) {
        error.place.error(stray)
    } else {
        error.place.error(format!("{}, or a field that every question has", error.message))
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChoiceFacts {
    pub options: Vec<Text>,
    pub key: Spanned<Formula>,
    pub prints: Option<Text>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ChoiceWords {
    pub options: Table<OptionWords>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OptionWords {
    pub text: Text,
    pub why: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlanksFacts {
    pub blanks: Table<BlankFacts>,
    pub prints: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlankFacts {
    pub accept: Vec<String>,
    #[serde(default)]
    pub wrong: Table<Vec<String>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BlanksWords {
    /// More words that an answer may hold.
    pub also: Option<Text>,
    pub wrong: Table<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NumberFacts {
    pub key: Spanned<Formula>,
    pub expect: Option<Spanned<f64>>,
    #[serde(default)]
    pub tolerance: f64,
    pub dimension: Option<Spanned<DimensionFacts>>,
    #[serde(default)]
    pub wrong: Table<Formula>,
    #[serde(default)]
    pub vary: Table<Values>,
    #[serde(default)]
    pub require: Vec<Text>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NumberWords {
    pub unit: Option<Text>,
    pub also: Option<Text>,
    pub wrong: Table<Text>,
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
pub struct ArgumentFacts {
    pub options: Vec<Text>,
    pub real: Vec<Text>,
    pub factors: Vec<Text>,
    pub decides: Text,
    pub costs: Vec<Text>,
    pub gives_up: Text,
    pub sweep: SweepFacts,
    pub scores: Table<Formula>,
    pub better: Text,
    pub tolerance: f64,
    pub dimension: Option<Spanned<DimensionFacts>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArgumentWords {
    #[serde(default)]
    pub options: Table<OptionWords>,
    #[serde(default)]
    pub factors: Table<OptionWords>,
    #[serde(default)]
    pub costs: Table<OptionWords>,
    pub sweep: QuantityWords,
    pub measure: QuantityWords,
    #[serde(default)]
    pub names: Table<Text>,
    pub also: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuantityWords {
    pub label: Text,
    #[serde(default)]
    pub unit: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseFacts {
    pub minutes: Spanned<u32>,
    pub rubric: Vec<Text>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CaseWords {
    pub rubric: Table<Text>,
}
