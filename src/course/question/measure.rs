//! Works out what a typed number measures, and which of its question's words an answer may repeat.

use toml::Spanned;

use super::draft::Draft;
use super::format::{ArgumentFacts, ArgumentWords, DimensionFacts, NumberFacts, NumberWords};
use crate::course::format::Text;
use crate::course::language::Language;
use crate::course::markdown::{Writer, parse, plain};
use crate::course::source::Result;
use crate::exercise::argument::{SweptQuantity, Threshold};
use crate::exercise::measure::{Dimension, Measure};
use crate::exercise::notation::{Meaning, Notation, key_units, lists_word};
use crate::exercise::number::{Token, tokens};

/// For a predict or an estimate.
pub fn of_answer(draft: &Draft, facts: &NumberFacts, words: &NumberWords, writer: Writer) -> Result<Measure> {
    let language = writer.language;
    let unit = words.unit.as_ref().map_or("", |unit| unit.get_ref());
    if let Some(unit) = &words.unit {
        check_unit(draft, unit, &language.notation())?;
    }
    let prompt = plain(&parse(&writer.fill(&draft.stem()?.prompt)?));
    let dimension = dimension(draft, facts.dimension.as_ref(), unit, language)?;
    Ok(Vocabulary::new(dimension, language, unit, asking_sentence(&prompt), words.also.as_ref()).measure)
}

/// For an argument. "Above 1,400" is an answer only if the switch comes as the number rises.
pub fn of_threshold(
    draft: &Draft,
    facts: &ArgumentFacts,
    words: &ArgumentWords,
    language: &Language,
    swept: &SweptQuantity,
    threshold: &Threshold,
) -> Result<Measure> {
    let dimension = dimension(draft, facts.dimension.as_ref(), &swept.unit, language)?;
    let mut vocabulary = Vocabulary::new(dimension, language, &swept.unit, &swept.label, words.also.as_ref());
    let side = if threshold.crossing > threshold.today { "above" } else { "below" };
    vocabulary.add(&language.answer_words("site", side), |_, meaning| meaning.is_none());
    Ok(vocabulary.measure)
}

/// Each unit of time has one spelling, so that all languages and questions show it alike.
fn check_unit(draft: &Draft, unit: &Text, notation: &Notation) -> Result<()> {
    let meaning = notation.meaning(unit.get_ref());
    match key_units().find(|&(_, ms)| meaning == Some(Meaning::Time { ms })) {
        Some((symbol, _)) if symbol != unit.get_ref() => {
            Err(draft.words_file.place(unit).error(format!("write this unit as `{symbol}`")))
        }
        _ => Ok(()),
    }
}

/// The others give the situation, and their nouns are not what is asked for.
fn asking_sentence(prompt: &str) -> &str {
    let up_to_its_end = prompt.rsplit_once('?').map_or(prompt, |(asked, _)| asked);
    up_to_its_end.rsplit(". ").next().unwrap_or_default()
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).into_iter().filter_map(|token| if let Token::Word(word) = token { Some(word) } else { None })
}

/// The signs and names of the currency that the unit names.
fn currency(unit: &str, language: &Language) -> Option<String> {
    let currencies = language.answer_words("site", "currencies");
    let is_named = |names: &&str| !unit.is_empty() && words_of(unit).all(|word| lists_word(names, word));
    currencies.split(", ").find(is_named).map(str::to_owned)
}

/// What the unit says by itself: `ms`, `requests a second`, `%`, `pounds`. Any other counts things.
fn implied_dimension(unit: &str, language: &Language) -> Dimension {
    if currency(unit, language).is_some() {
        return Dimension::Money;
    }
    let notation = language.notation();
    let meaning = |token: &Token| if let Token::Word(word) = token { notation.meaning(word) } else { None };
    let meanings: Vec<_> = tokens(unit).iter().map(meaning).collect();
    let period = (0..meanings.len()).find_map(|index| match meanings[index..] {
        [Some(Meaning::Rate { ms }), ..]
        | [Some(Meaning::Per | Meaning::Article), Some(Meaning::Time { ms }), ..] => Some(ms),
        _ => None,
    });
    match (period, &meanings[..]) {
        (Some(ms), _) => Dimension::Rate { ms },
        (_, &[Some(Meaning::Time { ms }), ..]) => Dimension::Time { ms },
        (_, [Some(Meaning::Percent), ..] | [Some(Meaning::Per), Some(Meaning::Percent), ..]) => {
            Dimension::Percent
        }
        _ => Dimension::Count,
    }
}

/// The stated one, which the unit of every language must fit, or else the one that the unit implies.
fn dimension(
    draft: &Draft,
    stated: Option<&Spanned<DimensionFacts>>,
    unit: &str,
    language: &Language,
) -> Result<Dimension> {
    let implied = implied_dimension(unit, language);
    let Some(stated) = stated else { return Ok(implied) };
    let place = draft.facts.file.place(stated);
    let dimension = match stated.get_ref() {
        DimensionFacts::Count => Dimension::Count,
        DimensionFacts::Percent => Dimension::Percent,
        DimensionFacts::Money => Dimension::Money,
        DimensionFacts::Time if matches!(implied, Dimension::Time { .. }) => implied,
        DimensionFacts::Time => {
            return Err(
                place.error(format!("a time needs a `unit` of ms, s, min, h or d in {}", language.tag))
            );
        }
        DimensionFacts::Per(period) => {
            let known = key_units().find(|(symbol, _)| symbol == period);
            Dimension::Rate { ms: known.ok_or_else(|| place.error("`per` is ms, s, min, h or d"))?.1 }
        }
        &DimensionFacts::OutOf(whole) if whole > 0.0 && whole.is_finite() => Dimension::Share { whole },
        DimensionFacts::OutOf(_) => return Err(place.error("`out_of` is a number above 0")),
    };
    if implied != Dimension::Count && implied != dimension {
        return Err(place.error(format!("the unit `{unit}` in {} is of another dimension", language.tag)));
    }
    Ok(dimension)
}

/// Gathers the words of a measure.
struct Vocabulary {
    measure: Measure,
    notation: Notation,
}

impl Vocabulary {
    fn new(dimension: Dimension, language: &Language, unit: &str, asked: &str, also: Option<&Text>) -> Self {
        let measure = Measure { dimension, ..Measure::default() };
        let mut vocabulary = Self { measure, notation: language.notation() };

        // A unit's own scale or time is part of its name: "million rows", "server-hours".
        vocabulary.add(unit, |_, meaning| match meaning {
            None | Some(Meaning::Scale(_)) => true,
            Some(Meaning::Time { .. } | Meaning::Percent) => dimension == Dimension::Count,
            Some(_) => false,
        });
        vocabulary.add(&currency(unit, language).unwrap_or_default(), |_, _| true);
        let altering =
            ["altering", "above", "below"].map(|list| language.answer_words("site", list)).join(" ");
        vocabulary.add(asked, |word, meaning| {
            meaning.is_none() && word.starts_with(char::is_alphabetic) && !lists_word(&altering, word)
        });
        if let Some(also) = also {
            vocabulary.add(also.get_ref(), |_, meaning| meaning.is_none());
        }
        vocabulary
    }

    /// Adds each word that `is_wanted`, and notes what the text says that the number is for each of.
    fn add(&mut self, text: &str, is_wanted: impl Fn(&str, Option<Meaning>) -> bool) {
        let mut previous = None;
        for word in words_of(text) {
            let meaning = self.notation.meaning(word);
            if previous == Some(Meaning::Per) && matches!(meaning, None | Some(Meaning::Noun)) {
                add_once(&mut self.measure.each, word);
            } else if is_wanted(word, meaning) {
                add_once(&mut self.measure.words, word);
            }
            previous = meaning;
        }
    }
}

fn add_once(list: &mut String, word: &str) {
    if lists_word(list, word) {
        return;
    }
    if !list.is_empty() {
        list.push(' ');
    }
    list.push_str(word);
}
