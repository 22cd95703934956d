//! Marks what is typed in a blank, in code or in prose.

use super::expression::{are_equal, first_operator, is_expression, last_operator};
use super::marking::{FieldMark, is_near};
use super::measure::Measure;
use super::notation::{Notation, lists_word, plain, same_but_for_case};
use super::number::literal;
use super::quantity::{has_digits, read_quantity};
use super::question::{Blank, Surroundings};
use crate::message::Message;

impl Blank {
    pub(super) fn mark(&self, text: &str, notation: &Notation) -> Result<FieldMark, Message> {
        let readings = unwrappings(text, self.may_name_a_function());
        let number = read_quantity(text, &Measure::default(), notation);
        let is_as_written = |answer: &str, case_sensitive: bool| match (&number, literal(answer)) {
            (Ok(given), Some(wanted)) => is_near(*given, wanted, 0.0),
            _ => readings.iter().any(|reading| same_text(reading, answer, case_sensitive)),
        };
        let is_reworded = |answer: &str, case_sensitive: bool| {
            readings.iter().any(|reading| self.is_rewording(reading, answer, case_sensitive))
        };
        // What the author wrote comes first, since they may know that two rewordings differ.
        if let Some(mark) = self.find(&is_as_written).or_else(|| self.find(&is_reworded)) {
            return Ok(mark);
        }

        // "2 ** attempt" after "2 **" may be a slip of the hand or of the mind.
        let is_repeated = |answer: &str, case_sensitive: bool| {
            readings.iter().any(|reading| echo(reading, answer, &self.surroundings, case_sensitive).is_some())
        };
        if self.find(&is_repeated).is_some() {
            return Err(Message::new("answer-repeats-code"));
        }
        // A name or a sum where a number belongs is wrong, but a number with more after it may well be right.
        let wants_number = self.accept.iter().any(|answer| literal(answer).is_some());
        let is_code = self.case_sensitive && is_expression(text);
        if wants_number && !is_code && text.starts_with(|c: char| c.is_ascii_digit()) {
            number?;
        }
        Ok(FieldMark::noted(Message::new("answer-does-not-fit").with("answer", text)))
    }

    /// Anywhere else, `()` would call what is no function.
    fn may_name_a_function(&self) -> bool {
        let Surroundings { before, after, .. } = &self.surroundings;
        !self.case_sensitive || before.ends_with('.') || after.starts_with('(')
    }

    /// The mark of the author's answer that `matches`, which is also told whether case counts.
    fn find(&self, matches: &dyn Fn(&str, bool) -> bool) -> Option<FieldMark> {
        let is_among = |answers: &[String], case_sensitive: bool| {
            answers.iter().any(|answer| matches(&plain(answer), case_sensitive))
        };
        let mistake =
            |case_sensitive| self.mistakes.iter().find(|mistake| is_among(&mistake.answers, case_sensitive));

        if is_among(&self.accept, self.case_sensitive) {
            return Some(FieldMark::RIGHT);
        }
        if mistake(true).is_none() && is_among(&self.accept, false) {
            return Some(FieldMark::noted(Message::new("answer-wrong-case")));
        }
        let mistake = mistake(true).or_else(|| mistake(false))?;
        Some(FieldMark::explained(false, &mistake.explanation))
    }

    fn is_rewording(&self, text: &str, answer: &str, case_sensitive: bool) -> bool {
        let surroundings = &self.surroundings;
        if !self.case_sensitive {
            return is_same_name(text, answer, &surroundings.words);
        }
        are_equal(&in_case(text, case_sensitive), &in_case(answer, case_sensitive), surroundings)
            || echo(text, answer, surroundings, case_sensitive) == Some(Echo::Harmless)
    }
}

/// How text repeats the code round its blank.
#[derive(PartialEq)]
enum Echo {
    /// An owner, a label or a call's arguments: `Math.ceil(waitMs / 1000)`.
    Harmless,
    /// An operator, which would make other code if it stood twice.
    WithOperator,
}

/// `None` unless the text is the answer, with the code that is next to the blank on either side.
fn echo(text: &str, answer: &str, surroundings: &Surroundings, case_sensitive: bool) -> Option<Echo> {
    let [text, answer, before, after] = [text, answer, &surroundings.before, &surroundings.after]
        .map(|code| without_idle_spaces(&in_case(code, case_sensitive)));
    (0..text.len()).find_map(|start| {
        let (head, rest) = text.split_at_checked(start)?;
        let tail = rest.strip_prefix(answer.as_str())?;
        let earlier = before.strip_suffix(head)?;
        let later = after.strip_prefix(tail)?;
        let splits_a_word = (earlier.ends_with(is_in_word) && head.starts_with(is_in_word))
            || (tail.ends_with(is_in_word) && later.starts_with(is_in_word));
        let has_operator = last_operator(head).is_some() || first_operator(tail).is_some();
        (!splits_a_word).then_some(if has_operator { Echo::WithOperator } else { Echo::Harmless })
    })
}

/// Compares a name in prose word by word, without the `idle` words at either end: "HTTP 429 (Too Many Requests)".
fn is_same_name(text: &str, name: &str, idle: &str) -> bool {
    // In a formula, brackets and signs mean something.
    if !name.split([' ', '-']).all(|word| !word.is_empty() && word.chars().all(is_in_word)) {
        return false;
    }
    // A header may come with a value: "Retry-After: 30".
    let has_value = !has_digits(name) && text.contains(':');
    let is_idle = |word: &&str| lists_word(idle, word) || (has_value && literal(word).is_some());
    let is_negative = text.starts_with('-');
    let given = words_of(text);
    let wanted = words_of(name);
    let is_name_at = |start: usize| {
        let rest = &given[start..];
        rest.len() >= wanted.len()
            && rest.iter().zip(&wanted).all(|(given, wanted)| same_but_for_case(given, wanted))
            && given[..start].iter().chain(&rest[wanted.len()..]).all(is_idle)
    };
    !is_negative && (0..given.len()).any(is_name_at)
}

fn words_of(text: &str) -> Vec<&str> {
    let is_between = |c: char| " -:,()[]<>\"'`".chars().any(|between| between == c);
    text.split(is_between).filter(|word| !word.is_empty()).collect()
}

/// The text, then each step of peeling off what people put around a name: `.min();`, `"Retry-After:"`.
/// Any step may be the answer, since an author's own may end in punctuation.
fn unwrappings(mut text: &str, is_function: bool) -> Vec<&str> {
    let is_wrapping = |c: char| matches!(c, ' ' | '`' | '"' | '\'' | ':' | ';' | ',' | '.');
    let empty_calls: &[&str] = if is_function { &["()", "( )", "(...)", "(…)"] } else { &[] };
    let mut steps = vec![text];
    // Before a digit, a stop is a decimal point.
    let is_decimal = |text: &str| matches!(text.as_bytes(), [b'.' | b',', b'0'..=b'9', ..]);
    while let Some(inner) = (text.strip_prefix(is_wrapping).filter(|_| !is_decimal(text)))
        .or_else(|| text.strip_suffix(is_wrapping))
        .or_else(|| empty_calls.iter().find_map(|call| text.strip_suffix(call)))
    {
        text = inner;
        steps.push(text);
    }
    steps
}

fn in_case(code: &str, case_sensitive: bool) -> String {
    if case_sensitive { code.to_owned() } else { code.to_ascii_lowercase() }
}

fn same_text(a: &str, b: &str, case_sensitive: bool) -> bool {
    let a = without_idle_spaces(a);
    let b = without_idle_spaces(b);
    if case_sensitive { a == b } else { same_but_for_case(&a, &b) }
}

fn is_in_word(c: char) -> bool {
    c == '_' || !(c.is_ascii_punctuation() || c == ' ')
}

/// A space counts only between two words.
fn without_idle_spaces(text: &str) -> String {
    let mut kept = String::new();
    for part in text.split(' ') {
        if kept.ends_with(is_in_word) && part.starts_with(is_in_word) {
            kept.push(' ');
        }
        kept.push_str(part);
    }
    kept
}
