//! A design case: a prompt, a time to answer in, and a rubric.

use super::draft::Draft;
use super::format::{CaseFacts, CaseWords};
use crate::course::markdown::Writer;
use crate::course::source::Result;
use crate::course::translation::pair;
use crate::exercise::argument::{CaseQuestion, RubricPoint};

pub fn write(draft: &Draft, facts: &CaseFacts, writer: Writer) -> Result<CaseQuestion> {
    let words: CaseWords = draft.words.own()?;
    let minutes = *facts.minutes.get_ref();
    if !(1..=60).contains(&minutes) {
        return Err(draft.facts.file.place(&facts.minutes).error("`minutes` is from 1 to 60"));
    }
    draft.facts.each_once(&facts.rubric, "rubric")?;
    let mut rubric = Vec::new();
    for (id, text) in pair("point", &facts.rubric, draft.facts.file, &words.rubric, draft.words_file)? {
        rubric.push(RubricPoint { id: id.get_ref().clone(), text: draft.inline(writer, text)? });
    }
    let prompt = draft.prompt(writer, &draft.stem()?)?;
    Ok(CaseQuestion { id: draft.id(), prompt, explanation: draft.explanation(writer)?, minutes, rubric })
}
