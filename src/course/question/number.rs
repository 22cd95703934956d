//! A predict or an estimate: the answer is a number.

use super::draft::{Draft, marks, typed};
use super::format::{NumberFacts, NumberWords};
use super::measure;
use super::variants::Variant;
use crate::course::markdown::Writer;
use crate::course::source::Result;
use crate::course::translation::pair;
use crate::exercise::question::{Key, NumberKey, Question};

pub fn write(
    draft: &Draft,
    facts: &NumberFacts,
    writer: Writer,
    showing: &Variant,
    as_key: fn(NumberKey) -> Key,
) -> Result<Question> {
    let words: NumberWords = draft.words.own()?;
    let file = draft.facts.file;
    let mut number = draft.facts.bare_key(facts, writer.figures)?;
    if !(0.0..1.0).contains(&number.tolerance) {
        return Err(draft.facts.place().error("`tolerance` is a fraction of the key, from 0 to below 1"));
    }
    let names = pair("slip", facts.wrong.keys(), file, &words.wrong, draft.words_file)?;
    for (slip, (_, words)) in number.slips.iter_mut().zip(&names) {
        slip.explanation = draft.blocks(writer, words)?;
    }
    number.unit = words.unit.as_ref().map(|unit| unit.get_ref().clone()).unwrap_or_default();
    number.measure = measure::of_answer(draft, facts, &words, writer)?;
    let key = as_key(number.clone());
    if matches!(key, Key::Estimate { .. }) && number.tolerance == 0.0 {
        return Err(draft.facts.place().error("an estimate needs a `tolerance` above 0"));
    }

    let value = number.value;
    if !marks(&key, &typed(value), None) {
        let untypable = format!("the key is {value}, which no one can type: give a `tolerance`");
        return Err(file.place(&facts.key).error(untypable));
    }
    for ((name, _), slip) in names.iter().zip(&number.slips) {
        draft.facts.check_wrong(&key, name, &typed(slip.value), &slip.explanation)?;
    }
    if let Some(expect) = facts.expect.as_ref().filter(|_| showing.varied.is_empty())
        && !marks(&key, &typed(*expect.get_ref()), None)
    {
        return Err(file.place(expect).error(format!("the key is {value}, not {expect}")));
    }
    let variant = (!facts.vary.is_empty()).then(|| draft.facts.fingerprint(facts, writer.figures, value));
    Ok(Question { variant, ..draft.with_key(writer, &draft.stem()?, key)? })
}
