//! Joins an argument's picks to their words, and works out which option is better today, and until when.

use serde::Deserialize;

use super::format::{Formula, OptionWords, Table, Text};
use super::markdown::{Writer, parse, plain};
use super::measure;
use super::questions::Draft;
use super::source::{Place, Result, unknown};
use super::sweep::Scale;
use super::translation::pair;
use super::variants::Variant;
use crate::exercise::argument::{ArgumentQuestion, Sweep, SweptOption, SweptQuantity, Threshold};
use crate::exercise::question::Choice;
use crate::exercise::shuffle::shuffle;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuantityWords {
    label: Text,
    #[serde(default)]
    unit: String,
}

pub fn required<'a, T>(field: &'a Option<T>, name: &str, place: &Place) -> Result<&'a T> {
    field.as_ref().ok_or_else(|| place.error(format!("missing field `{name}`")))
}

pub fn each_once(ids: &[Text], field: &str, place: &Place) -> Result<()> {
    if ids.len() < 2 || (1..ids.len()).any(|index| ids[..index].contains(&ids[index])) {
        return Err(place.error(format!("`{field}` needs two or more names, each named once")));
    }
    Ok(())
}

/// The question's numbers and runs, with any swept number at today's value.
pub fn today(draft: &Draft, lesson: Writer) -> Result<Variant> {
    let first = || draft.shared().first_showing(lesson.figures, lesson.runs);
    let Some(sweep) = &draft.facts.sweep else { return first() };
    let place = draft.facts_file.place(&sweep.name);
    // The question's own numbers may need the swept one, so they are tried last.
    let now = lesson
        .figures
        .formula(&sweep.now, &place)
        .or_else(|_| first()?.figures.formula(&sweep.now, &place))?;
    swept_to(draft, lesson, &sweep.name, now)
}

fn swept_to(draft: &Draft, lesson: Writer, name: &Text, value: f64) -> Result<Variant> {
    draft.shared().showing_with(lesson.figures, lesson.runs, [(name.get_ref().clone(), value)].into())
}

pub fn write(
    draft: &Draft,
    lesson: Writer,
    writer: Writer,
    prompt: String,
    explanation: String,
) -> Result<ArgumentQuestion> {
    let Draft { facts, facts_file, words, words_file, .. } = draft;
    let (id, place) = (draft.id.get_ref().clone(), facts_file.place(draft.id));
    let choices = |field, ids: &[Text], right: &[Text], words: &Table<OptionWords>| {
        each_once(ids, field, &place)?;
        if let Some(stray) = right.iter().find(|id| !ids.contains(id)) {
            return Err(facts_file.place(stray).error(unknown("name", stray.get_ref(), ids)));
        }
        let named = pair("name", ids, facts_file, words, words_file)?;
        // Shuffled here, so that the page without JavaScript gives nothing away either.
        let order = shuffle(&id, &ids.iter().map(Text::get_ref).collect::<Vec<_>>());
        let choice = |(name, words): (&Text, &OptionWords)| {
            Ok(Choice {
                id: name.get_ref().clone(),
                text: writer.inline(&words_file.words(&words.text)?)?,
                right: right.contains(name),
                explanation: writer.blocks(&words_file.words(&words.why)?)?,
            })
        };
        order.into_iter().map(|index| choice(named[index])).collect::<Result<Vec<_>>>()
    };
    let one = |field, name| required(field, name, &place).map(std::slice::from_ref);
    let real = match &facts.real[..] {
        [first, second] if first != second => [first, second],
        _ => return Err(place.error("`real` names two of the options")),
    };
    let options = choices("options", &facts.options, &facts.real, &words.options)?;
    let factors = choices("factors", &facts.factors, one(&facts.decides, "decides")?, &words.factors)?;
    let costs = choices("costs", &facts.costs, one(&facts.gives_up, "gives_up")?, &words.costs)?;
    let (winner, sweep) = sweep(draft, lesson, writer, real)?;
    let better = options.iter().filter(|option| option.right).map(|option| Choice {
        right: option.id == *winner.get_ref(),
        explanation: String::new(),
        ..option.clone()
    });
    Ok(ArgumentQuestion { id, prompt, explanation, better: better.collect(), options, factors, costs, sweep })
}

/// Also gives the option that is better today.
fn sweep<'a>(
    draft: &Draft,
    lesson: Writer,
    writer: Writer,
    real: [&'a Text; 2],
) -> Result<(&'a Text, Sweep)> {
    let Draft { facts, facts_file, words, words_file, .. } = draft;
    let place = facts_file.place(draft.id);
    let range = required(&facts.sweep, "sweep", &place)?;
    let wins = required(&facts.better, "better", &place)?;
    if !["lower", "higher"].contains(&wins.get_ref().as_str()) {
        return Err(facts_file.place(wins).error("`better` is \"lower\" or \"higher\""));
    }
    let tolerance = *required(&facts.tolerance, "tolerance", &place)?.get_ref();
    if !(tolerance > 0.0 && tolerance < 1.0) {
        return Err(place.error("`tolerance` is a fraction of the crossing, above 0 and below 1"));
    }
    let [Some(first), Some(second)] =
        real.map(|id| facts.scores.get_key_value(id).filter(|_| facts.scores.len() == 2))
    else {
        return Err(place.error("`scores` has an expression for each of the two `real` options"));
    };
    let scores = |value| {
        let figures = swept_to(draft, lesson, &range.name, value)?.figures;
        let score = |(name, formula): (&Text, &Formula)| figures.formula(formula, &facts_file.place(name));
        Ok([score(first)?, score(second)?])
    };
    let at = facts_file.place(&range.name);
    let swept =
        range.sweep(|formula| writer.figures.formula(formula, &at), scores, !facts.runs.is_empty(), &at)?;

    let label = |text| Ok(plain(&parse(&writer.fill(&words_file.words(text)?)?)));
    let quantity = |field, name| {
        let QuantityWords { label: text, unit } = required(field, name, &words_file.place(&words.prompt))?;
        Ok(SweptQuantity { label: label(text)?, unit: unit.clone() })
    };
    let names = pair("line", real, facts_file, &words.names, words_file)?;
    let curve = |index: usize| {
        Ok(SweptOption {
            name: label(names[index].1)?,
            scores: swept.samples.iter().map(|sample| sample.scores[index]).collect(),
            today: swept.today.scores[index],
        })
    };
    let winner = usize::from((swept.today.gap() > 0.0) == (wins.get_ref() == "lower"));
    let axis = quantity(&words.sweep, "sweep")?;
    let threshold = Threshold { today: swept.today.value, crossing: swept.crossing, tolerance };
    let sweep = Sweep {
        typed: measure::of_threshold(draft, writer.language, &axis, &threshold)?,
        swept: axis,
        measure: quantity(&words.measure, "measure")?,
        logarithmic: range.scale == Scale::Log,
        wins: wins.get_ref().clone(),
        values: swept.samples.iter().map(|sample| sample.value).collect(),
        curves: [curve(winner)?, curve(1 - winner)?],
        threshold,
    };
    Ok((real[winner], sweep))
}
