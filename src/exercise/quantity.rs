//! Reads a quantity as people type it: `3.6M`, `1 h 30 min`, `about 120 calls a second`, `634 out of 1,000`.

use super::marking::{is_near, typed};
use super::measure::{Dimension, Measure};
use super::notation::{Meaning, Notation, lists_word};
use super::number::{Token, read_number, tokens};
use crate::message::Message;

const MINUTE_MS: f64 = 6e4;

/// Reads any field that takes a number, in the measure's unit. The value is what gets stored, since `1,200` is
/// another number in another language.
///
/// # Errors
/// Says why the text cannot be read.
pub fn read_typed(text: &str, measure: &Measure, notation: &Notation) -> Result<f64, Message> {
    let value = read_quantity(&typed(text, "answer-no-number")?, measure, notation)?;
    if value.is_finite() { Ok(tidy(value)) } else { Err(Message::new("argument-too-large")) }
}

/// To twelve digits, or else to a whole number: 1.1 s is 1,100 ms, with no stray last digit.
fn tidy(value: f64) -> f64 {
    // These are the powers of ten that a float holds exactly.
    let mut scales = (0..=22).map(|power| 10_f64.powi(power));
    scales.find(|scale| (value * scale).abs() >= 1e11).map_or(value, |scale| (value * scale).round() / scale)
}

/// The value, in the measure's unit, of text that has been through `plain`.
pub(super) fn read_quantity(text: &str, measure: &Measure, notation: &Notation) -> Result<f64, Message> {
    // "5 h (300 min)" says one thing twice, and must not be added up.
    if let Some((first, again)) = text.split_once(['(', '='])
        && has_digits(first)
        && has_digits(again)
    {
        let value = read_once(first, measure, notation)?;
        let agrees = read_once(again, measure, notation).is_ok_and(|again| is_near(again, value, 0.0));
        return if agrees { Ok(value) } else { Err(several()) };
    }
    read_once(text, measure, notation)
}

fn read_once(text: &str, measure: &Measure, notation: &Notation) -> Result<f64, Message> {
    if !has_digits(text) {
        return Err(Message::new("answer-no-number"));
    }
    let text = text.trim_end_matches(['.', '!', '?', ';']);
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    let tokens = tokens(text.strip_prefix(['-', '+']).unwrap_or(text));

    let mut phrase = Phrase::default();
    for (index, token) in tokens.iter().enumerate() {
        match *token {
            Token::Digits(digits) => phrase.add_number(read_number(digits, notation)?)?,
            Token::Word(word) if word.eq_ignore_ascii_case("m") && !lists_word(&measure.words, word) => {
                let before_digits = matches!(tokens.get(index + 1), Some(Token::Digits(_)));
                let meaning = phrase.meaning_of_m(word, before_digits, measure.dimension)?;
                phrase.add_word(word, Some(meaning), measure)?;
            }
            Token::Word(word) => phrase.add_word(word, notation.meaning(word), measure)?,
        }
    }
    Ok(sign * phrase.value_in(measure.dimension)?)
}

pub(super) fn has_digits(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

fn several() -> Message {
    Message::new("answer-several-numbers")
}

fn about(id: &'static str, word: &str) -> Message {
    Message::new(id).with("word", word)
}

/// A length of time, and the word that gave it.
#[derive(Clone, Copy)]
struct Length<'a> {
    ms: f64,
    word: &'a str,
}

/// The second number of "6 of 10" or "240 per 2 s".
#[derive(Clone, Copy)]
struct Divisor {
    value: f64,
    is_whole: bool,
}

/// The words that wait for what comes next.
#[derive(Clone, Copy, Default)]
struct Pending<'a> {
    per: Option<&'a str>,
    article: bool,
    of: bool,
    /// Whether a number came last, perhaps with its scale.
    number: bool,
}

/// What has been read so far.
#[derive(Default)]
struct Phrase<'a> {
    /// The number that has no unit of time yet.
    number: Option<f64>,
    /// The sum of the numbers that have one.
    duration: Option<Length<'a>>,
    last_unit_ms: f64,
    divisor: Option<Divisor>,
    period: Option<Length<'a>>,
    percent: Option<&'a str>,
    /// A noun that says that the number counts things.
    noun: Option<&'a str>,
    /// Whether any noun, or word of the question's, stands where the number's unit would.
    is_named: bool,
    pending: Pending<'a>,
}

impl<'a> Phrase<'a> {
    fn has_amount(&self) -> bool {
        self.number.is_some() || self.duration.is_some()
    }

    fn add_number(&mut self, value: f64) -> Result<(), Message> {
        let Pending { per, of, .. } = self.pending;
        self.pending = Pending { number: true, ..Pending::default() };
        if self.divisor.is_some() {
            return Err(several());
        }
        if self.has_amount() && (of || per.is_some()) {
            self.divisor = Some(Divisor { value, is_whole: of });
        } else if self.number.replace(value).is_some() {
            return Err(several());
        }
        Ok(())
    }

    /// Millions in a count, but where a time may stand, only its neighbours can tell: "3m 20s".
    fn meaning_of_m(
        &self,
        word: &str,
        before_digits: bool,
        dimension: Dimension,
    ) -> Result<Meaning, Message> {
        match dimension {
            Dimension::Time { .. } if before_digits || self.last_unit_ms > MINUTE_MS => {
                Ok(Meaning::Time { ms: MINUTE_MS })
            }
            Dimension::Time { .. } => Err(about("answer-ambiguous-m", word)),
            Dimension::Rate { .. } if word == "m" || !self.pending.number => {
                Err(about("answer-ambiguous-m", word))
            }
            _ => Ok(Meaning::Scale(1e6)),
        }
    }

    fn add_word(
        &mut self,
        word: &'a str,
        meaning: Option<Meaning>,
        measure: &Measure,
    ) -> Result<(), Message> {
        let pending = std::mem::take(&mut self.pending);
        if lists_word(&measure.each, word)
            && (pending.per.is_some() || pending.article || self.divisor.is_some())
        {
            if let Some(divisor) = self.divisor.take() {
                self.number = self.number.map(|number| number / divisor.value);
            }
            return Ok(());
        }
        let is_own = lists_word(&measure.words, word);
        match meaning {
            Some(Meaning::Per) => self.pending = Pending { per: Some(word), number: false, ..pending },
            Some(Meaning::Article) => self.pending = Pending { article: true, number: false, ..pending },
            Some(Meaning::Of) => self.pending = Pending { of: true, number: false, ..pending },
            Some(Meaning::Filler) => self.pending = Pending { number: false, ..pending },
            _ if is_own && pending.per.is_none() => self.is_named |= self.number.is_some(),
            Some(Meaning::Percent) if self.percent.is_none() => self.percent = Some(word),
            Some(Meaning::Scale(factor)) => self.add_scale(word, factor, pending)?,
            Some(Meaning::Rate { ms }) => self.add_period(Length { ms, word })?,
            Some(Meaning::Time { ms }) => self.add_time(Length { ms, word }, pending)?,
            _ if pending.per.is_some() && self.has_amount() => return Err(about("answer-other-per", word)),
            Some(Meaning::Noun) if pending.article && self.has_amount() => {
                return Err(about("answer-other-per", word));
            }
            Some(Meaning::Noun) if self.number.is_some() && self.percent.is_none() => self.noun = Some(word),
            Some(Meaning::Noun) => {}
            _ if word.contains(['+', '-', '*', '^', '÷']) => return Err(several()),
            _ => return Err(about("answer-unknown-word", word)),
        }
        Ok(())
    }

    fn add_scale(&mut self, word: &str, factor: f64, pending: Pending<'a>) -> Result<(), Message> {
        let latest = self.divisor.as_mut().map(|divisor| &mut divisor.value).or(self.number.as_mut());
        match latest {
            Some(value) if pending.number => *value *= factor,
            // "634 per thousand".
            Some(_) if pending.of || pending.per.is_some() => {
                self.pending = pending;
                self.add_number(factor)?;
            }
            _ => return Err(about("answer-unknown-word", word)),
        }
        self.pending.number = true;
        Ok(())
    }

    fn add_time(&mut self, unit: Length<'a>, pending: Pending) -> Result<(), Message> {
        if let Some(divisor) = self.divisor.take_if(|_| pending.number) {
            return self.add_period(Length { ms: divisor.value * unit.ms, ..unit });
        }
        if pending.per.is_some() || pending.article {
            return self.add_period(unit);
        }
        let number = self.number.take().ok_or_else(|| about("answer-unknown-word", unit.word))?;
        let mut ms = number * unit.ms;
        if let Some(earlier) = self.duration {
            // Each part of "1 h 30 min" fits inside the unit before it.
            if unit.ms >= self.last_unit_ms || ms > self.last_unit_ms {
                return Err(several());
            }
            ms += earlier.ms;
        }
        self.duration = Some(Length { ms, ..unit });
        self.last_unit_ms = unit.ms;
        Ok(())
    }

    fn add_period(&mut self, period: Length<'a>) -> Result<(), Message> {
        if period.ms == 0.0 || self.period.replace(period).is_some() {
            return Err(about("answer-other-per", period.word));
        }
        Ok(())
    }

    fn value_in(&self, dimension: Dimension) -> Result<f64, Message> {
        if let Some(word) = self.pending.per {
            return Err(about("answer-per-what", word));
        }
        let is_share = matches!(dimension, Dimension::Share { .. } | Dimension::Percent);
        if let Some(word) = self.percent.filter(|_| !is_share) {
            return Err(about("answer-unknown-word", word));
        }
        match dimension {
            Dimension::Time { ms } => self.time_in(ms),
            Dimension::Rate { ms } => self.rate_per(ms),
            Dimension::Count => self.timeless().and_then(|number| self.part(number)),
            Dimension::Share { whole } => Ok(self.share_of(whole)?.unwrap_or(self.timeless()?)),
            Dimension::Percent => self.share_of(100.0)?.map_or_else(|| self.uncounted(), Ok),
            Dimension::Money => self.uncounted(),
        }
    }

    fn time_in(&self, unit_ms: f64) -> Result<f64, Message> {
        if self.period.is_some() || self.noun.is_some() || (self.is_named && self.duration.is_none()) {
            return Err(Message::new("answer-needs-a-time"));
        }
        match (self.number, self.duration) {
            _ if self.divisor.is_some() => Err(several()),
            (Some(number), None) => Ok(number),
            (None, Some(duration)) => Ok(duration.ms / unit_ms),
            _ => Err(Message::new("answer-missing-unit")),
        }
    }

    fn rate_per(&self, period_ms: f64) -> Result<f64, Message> {
        if let Some(duration) = self.duration {
            return Err(about("answer-needs-a-rate", duration.word));
        }
        let number = self.part(self.number.ok_or_else(several)?)?;
        Ok(self.period.map_or(number, |period| number * period_ms / period.ms))
    }

    fn timeless(&self) -> Result<f64, Message> {
        match (self.duration, self.period) {
            (Some(duration), _) => Err(about("answer-not-a-time", duration.word)),
            (_, Some(period)) => Err(about("answer-not-a-rate", period.word)),
            _ => self.number.ok_or_else(several),
        }
    }

    /// "6 of 10" is 6, but "1/2" is a calculation.
    fn part(&self, number: f64) -> Result<f64, Message> {
        match self.divisor {
            Some(divisor) if !divisor.is_whole || divisor.value < number => Err(several()),
            _ => Ok(number),
        }
    }

    /// `None` for a number that is neither a percentage nor a fraction.
    fn share_of(&self, whole: f64) -> Result<Option<f64>, Message> {
        let number = self.timeless()?;
        match (self.percent, self.divisor) {
            (None, None) => Ok(None),
            (Some(_), None) => Ok(Some(number * whole / 100.0)),
            (Some(_), Some(divisor)) if divisor.value == whole => Ok(Some(number * whole / 100.0)),
            (None, Some(divisor)) if divisor.value > 0.0 => Ok(Some(number * whole / divisor.value)),
            _ => Err(several()),
        }
    }

    /// For a dimension in which "40 requests" is no answer.
    fn uncounted(&self) -> Result<f64, Message> {
        let number = self.timeless()?;
        match (self.noun, self.divisor) {
            (Some(word), _) => Err(about("answer-unknown-word", word)),
            (_, Some(_)) => Err(several()),
            _ => Ok(number),
        }
    }
}
