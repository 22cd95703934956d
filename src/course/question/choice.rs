//! A choice: options, of which one is right.

use super::draft::Draft;
use super::format::{ChoiceFacts, ChoiceWords, OptionWords};
use crate::course::format::{Formula, Table, Text};
use crate::course::markdown::Writer;
use crate::course::source::{Result, unknown};
use crate::course::translation::pair;
use crate::exercise::question::{Choice, Key, Question};

pub fn write(draft: &Draft, facts: &ChoiceFacts, writer: Writer) -> Result<Question> {
    let words: ChoiceWords = draft.words.own()?;
    let right = match facts.key.get_ref() {
        Formula::Expression(id) => id.clone(),
        Formula::Number(number) => number.to_string(),
    };
    draft.facts.each_once(&facts.options, "options")?;
    let right = [Text::new(facts.key.span(), right)];
    let options = offer(draft, writer, "option", &facts.options, &right, &words.options)?;
    draft.with_key(writer, &draft.stem()?, Key::Choice { options })
}

/// Each of `ids` with its words, in the author's order. An error calls one of them a `noun`.
pub fn offer(
    draft: &Draft,
    writer: Writer,
    noun: &str,
    ids: &[Text],
    right: &[Text],
    words: &Table<OptionWords>,
) -> Result<Vec<Choice>> {
    if let Some(stray) = right.iter().find(|id| !ids.contains(id)) {
        return Err(draft.facts.file.place(stray).error(unknown(noun, stray.get_ref(), ids)));
    }
    let choice = |(id, words): (&Text, &OptionWords)| {
        Ok(Choice {
            id: id.get_ref().clone(),
            text: draft.inline(writer, &words.text)?,
            right: right.contains(id),
            explanation: draft.blocks(writer, &words.why)?,
        })
    };
    pair(noun, ids, draft.facts.file, words, draft.words_file)?.into_iter().map(choice).collect()
}
