//! Joins an argument's picks to their words, and works out which option is better today, and until when.

use std::slice::from_ref;

use super::choice::offer;
use super::draft::{Draft, Facts};
use super::format::{ArgumentFacts, ArgumentWords, QuantityWords};
use super::measure;
use super::sweep::{Scale, SweepFacts};
use super::variants::Variant;
use crate::course::format::{Formula, Text};
use crate::course::markdown::{Writer, parse, plain};
use crate::course::source::Result;
use crate::course::translation::pair;
use crate::exercise::argument::{ArgumentQuestion, Sweep, SweptOption, SweptQuantity, Threshold};
use crate::exercise::question::Choice;
use crate::exercise::shuffle::shuffle;

/// The question's numbers and runs, with the swept number at today's value.
pub fn today(question: Facts, sweep: &SweepFacts, lesson: Writer) -> Result<Variant> {
    let place = question.file.place(&sweep.name);
    // The question's own numbers may need the swept one, so they are tried last.
    let by_own = |_| question.first_showing(lesson.figures, lesson.runs)?.figures.formula(&sweep.now, &place);
    let now = lesson.figures.formula(&sweep.now, &place).or_else(by_own)?;
    swept_to(question, lesson, &sweep.name, now)
}

fn swept_to(question: Facts, lesson: Writer, name: &Text, value: f64) -> Result<Variant> {
    question.showing_with(lesson.figures, lesson.runs, [(name.get_ref().clone(), value)].into())
}

pub fn write(
    draft: &Draft,
    facts: &ArgumentFacts,
    lesson: Writer,
    writer: Writer,
) -> Result<ArgumentQuestion> {
    let words: ArgumentWords = draft.words.own()?;
    let id = draft.id();
    let prompt = draft.prompt(writer, &draft.stem()?)?;
    let explanation = draft.explanation(writer)?;
    let choices = |field, ids: &[Text], right: &[Text], words| -> Result<Vec<Choice>> {
        draft.facts.each_once(ids, field)?;
        let offered = offer(draft, writer, "name", ids, right, words)?;
        // Shuffled here, so that the page without JavaScript gives nothing away either.
        let order = shuffle(&id, &ids.iter().map(Text::get_ref).collect::<Vec<_>>());
        Ok(order.into_iter().map(|index| offered[index].clone()).collect())
    };
    let real = match &facts.real[..] {
        [first, second] if first != second => [first, second],
        _ => return Err(draft.facts.place().error("`real` names two of the options")),
    };
    let options = choices("options", &facts.options, &facts.real, &words.options)?;
    let factors = choices("factors", &facts.factors, from_ref(&facts.decides), &words.factors)?;
    let costs = choices("costs", &facts.costs, from_ref(&facts.gives_up), &words.costs)?;
    let (winner, sweep) = sweep(draft, facts, &words, lesson, writer, real)?;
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
    facts: &ArgumentFacts,
    words: &ArgumentWords,
    lesson: Writer,
    writer: Writer,
    real: [&'a Text; 2],
) -> Result<(&'a Text, Sweep)> {
    let facts_file = draft.facts.file;
    let place = draft.facts.place();
    let ArgumentFacts { sweep: range, better: wins, .. } = facts;
    if !["lower", "higher"].contains(&wins.get_ref().as_str()) {
        return Err(facts_file.place(wins).error("`better` is \"lower\" or \"higher\""));
    }
    let tolerance = facts.tolerance;
    if !(tolerance > 0.0 && tolerance < 1.0) {
        return Err(place.error("`tolerance` is a fraction of the crossing, above 0 and below 1"));
    }
    let [Some(first), Some(second)] =
        real.map(|id| facts.scores.get_key_value(id).filter(|_| facts.scores.len() == 2))
    else {
        return Err(place.error("`scores` has an expression for each of the two `real` options"));
    };
    let scores = |value| {
        let figures = swept_to(draft.facts, lesson, &range.name, value)?.figures;
        let score = |(name, formula): (&Text, &Formula)| figures.formula(formula, &facts_file.place(name));
        Ok([score(first)?, score(second)?])
    };
    let at = facts_file.place(&range.name);
    let runs_a_lab = !draft.facts.common.runs.is_empty();
    let swept = range.sweep(|formula| writer.figures.formula(formula, &at), scores, runs_a_lab, &at)?;

    let label = |text: &Text| Ok(plain(&parse(&writer.fill(&draft.words_file.words(text)?)?)));
    let quantity =
        |words: &QuantityWords| Ok(SweptQuantity { label: label(&words.label)?, unit: words.unit.clone() });
    let names = pair("line", real, facts_file, &words.names, draft.words_file)?;
    let curve = |index: usize| {
        Ok(SweptOption {
            name: label(names[index].1)?,
            scores: swept.samples.iter().map(|sample| sample.scores[index]).collect(),
            today: swept.today.scores[index],
        })
    };
    let winner = usize::from((swept.today.gap() > 0.0) == (wins.get_ref() == "lower"));
    let axis = quantity(&words.sweep)?;
    let threshold = Threshold { today: swept.today.value, crossing: swept.crossing, tolerance };
    let sweep = Sweep {
        typed: measure::of_threshold(draft, facts, words, writer.language, &axis, &threshold)?,
        swept: axis,
        measure: quantity(&words.measure)?,
        logarithmic: range.scale == Scale::Log,
        wins: wins.get_ref().clone(),
        values: swept.samples.iter().map(|sample| sample.value).collect(),
        curves: [curve(winner)?, curve(1 - winner)?],
        threshold,
    };
    Ok((real[winner], sweep))
}
