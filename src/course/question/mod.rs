//! Joins a question's facts to its words, and proves its key by marking with it. Every kind goes this one way.

mod argument;
mod blank;
mod case;
mod choice;
mod draft;
mod fairness;
mod format;
mod measure;
mod number;
mod programs;
mod python;
mod sweep;
mod variants;
mod written;

pub use draft::{Draft, Facts};
pub use fairness::check_lengths;
pub use format::{QuestionFacts, QuestionWords};
pub use programs::Program;
pub use python::renamed;
pub use written::{Printed, Written};

use self::draft::typed;
use self::format::Kind;
use self::variants::Variant;
use crate::course::markdown::Writer;
use crate::course::source::Result;
use crate::exercise::question::{Key, Question};

/// The question as it is first shown.
pub fn write(draft: &Draft, lesson: Writer) -> Result<Written> {
    let first = match draft.facts.kind {
        Kind::Argument(facts) => argument::today(draft.facts, &facts.sweep, lesson)?,
        Kind::Choice(_) | Kind::Blank(_) | Kind::Predict(_) | Kind::Estimate(_) | Kind::Case(_) => {
            draft.facts.first_showing(lesson.figures, lesson.runs)?
        }
    };
    let written = write_showing(draft, lesson, &first)?;
    draft.facts.programs(&first)?;
    Ok(written)
}

fn write_showing(draft: &Draft, lesson: Writer, showing: &Variant) -> Result<Written> {
    let writer = Writer { figures: &showing.figures, runs: &showing.runs, ..lesson };
    let write_number = |facts, as_key| number::write(draft, facts, writer, showing, as_key);
    Ok(match draft.facts.kind {
        Kind::Choice(facts) => Written::Keyed(choice::write(draft, facts, writer)?),
        Kind::Blank(facts) => Written::Keyed(blank::write(draft, facts, writer)?),
        Kind::Predict(facts) => Written::Keyed(write_number(facts, |number| Key::Predict { number })?),
        Kind::Estimate(facts) => Written::Keyed(write_number(facts, |number| Key::Estimate { number })?),
        Kind::Argument(facts) => Written::Argument(Box::new(argument::write(draft, facts, lesson, writer)?)),
        Kind::Case(facts) => Written::Case(case::write(draft, facts, writer)?),
    })
}

/// The question with each set of new numbers, if it has any.
pub fn write_variants(draft: &Draft, lesson: Writer, first: &Written) -> Result<Vec<Written>> {
    let value = |question: &Question| question.key.number().map(|number| typed(number.value));
    let mut written = Vec::new();
    for variant in draft.facts.variants(lesson.figures, lesson.runs)? {
        let question = write_showing(draft, lesson, &variant).map_err(|it| it.with(&variant.label()))?;
        let is_twin = |other: &Question| {
            question.keyed().is_some_and(|own| other.prompt == own.prompt && value(other) != value(own))
        };
        if written.iter().chain([first]).filter_map(Written::keyed).any(is_twin) {
            let hidden = "the key changes with a varied number that neither prompt nor code shows";
            return Err(draft
                .words_file
                .place(&draft.words.common.prompt)
                .error(hidden)
                .with(&variant.label()));
        }
        written.push(question);
    }
    Ok(written)
}
