//! A design case: a prompt, a time to answer in, and a rubric.

use super::argument::{each_once, required};
use super::markdown::Writer;
use super::questions::Draft;
use super::source::Result;
use super::translation::pair;
use crate::exercise::argument::{CaseQuestion, RubricPoint};

pub fn write(draft: &Draft, writer: Writer, prompt: String, explanation: String) -> Result<CaseQuestion> {
    let Draft { facts, facts_file, words, words_file, .. } = draft;
    let place = facts_file.place(draft.id);
    let minutes = required(&facts.minutes, "minutes", &place)?;
    if !(1..=60).contains(minutes.get_ref()) {
        return Err(facts_file.place(minutes).error("`minutes` is from 1 to 60"));
    }
    each_once(&facts.rubric, "rubric", &place)?;
    let mut rubric = Vec::new();
    for (id, text) in pair("point", &facts.rubric, facts_file, &words.rubric, words_file)? {
        rubric.push(RubricPoint { id: id.get_ref().clone(), text: writer.inline(&words_file.words(text)?)? });
    }
    let id = draft.id.get_ref().clone();
    Ok(CaseQuestion { id, prompt, explanation, minutes: *minutes.get_ref(), rubric })
}
