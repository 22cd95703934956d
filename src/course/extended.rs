//! The questions that are answered in several steps, and have data and an element of their own.

use serde::Serialize;

use super::format::Kind;
use super::markdown::Writer;
use super::questions::Draft;
use super::source::Result;
use super::{argument, case};
use crate::exercise::argument::{ArgumentQuestion, CaseQuestion};

const ARGUMENT_MINUTES: u32 = 4;
/// For reading a case, its rubric and its model answer.
const CASE_EXTRA_MINUTES: u32 = 3;

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Extended {
    Argument(Box<ArgumentQuestion>),
    Case(CaseQuestion),
}

impl Extended {
    /// `None` for any other kind of question.
    pub fn write(draft: &Draft, writer: Writer) -> Result<Option<Self>> {
        check_fields(draft)?;
        if !matches!(draft.facts.kind, Kind::Argument | Kind::Case) {
            return Ok(None);
        }
        draft.check_fields()?;
        let today = argument::today(draft, writer)?;
        let own = Writer { figures: &today.figures, runs: &today.runs, ..writer };
        let mut prompt = own.blocks(&draft.words_file.words(&draft.words.prompt)?)?;
        if let Some(code) = &draft.facts.code {
            prompt += &own.code(&draft.facts_file.string(code), draft.shared().syntax())?;
        }
        let explanation = own.blocks(&draft.words_file.words(&draft.words.explanation)?)?;
        Ok(Some(match draft.facts.kind {
            Kind::Case => Self::Case(case::write(draft, own, prompt, explanation)?),
            _ => Self::Argument(Box::new(argument::write(draft, writer, own, prompt, explanation)?)),
        }))
    }

    pub fn minutes(&self) -> f64 {
        f64::from(match self {
            Self::Argument(_) => ARGUMENT_MINUTES,
            Self::Case(case) => case.minutes + CASE_EXTRA_MINUTES,
        })
    }
}

fn check_fields(Draft { id, facts, facts_file, words, words_file }: &Draft) -> Result<()> {
    let stray = |fields: &[(&'static str, bool)], kind| {
        fields.iter().find(|(_, given)| *given && facts.kind != kind).map(|(name, _)| *name)
    };
    let argument_facts = [
        ("real", !facts.real.is_empty()),
        ("factors", !facts.factors.is_empty()),
        ("decides", facts.decides.is_some()),
        ("costs", !facts.costs.is_empty()),
        ("gives_up", facts.gives_up.is_some()),
        ("sweep", facts.sweep.is_some()),
        ("scores", !facts.scores.is_empty()),
        ("better", facts.better.is_some()),
    ];
    let case_facts = [("minutes", facts.minutes.is_some()), ("rubric", !facts.rubric.is_empty())];
    let argument_words = [
        ("factors", !words.factors.is_empty()),
        ("costs", !words.costs.is_empty()),
        ("sweep", words.sweep.is_some()),
        ("measure", words.measure.is_some()),
        ("names", !words.names.is_empty()),
    ];
    let in_facts = stray(&argument_facts, Kind::Argument).or(stray(&case_facts, Kind::Case));
    let in_words =
        stray(&argument_words, Kind::Argument).or(stray(&[("rubric", !words.rubric.is_empty())], Kind::Case));
    let (name, place) = match (in_facts, in_words) {
        (Some(name), _) => (name, facts_file.place(id)),
        (_, Some(name)) => (name, words_file.place(&words.prompt)),
        _ => return Ok(()),
    };
    Err(place.error(format!("this kind of question has no field `{name}`")))
}
