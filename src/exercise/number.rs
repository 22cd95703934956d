//! Reads a quantity as people type it: `1,200`, `0,7 s`, `3.6M`, `1 h 30 min`, `about 200 requests`.

use super::notation::{Meaning, Notation, lists_word, time_unit};
use crate::message::Message;

#[derive(Clone, Copy)]
enum Token<'a> {
    Digits(&'a str),
    Word(&'a str),
}

/// The value in `unit` of text that has been through `plain`.
pub(super) fn read_quantity(text: &str, unit: &str, notation: &Notation) -> Result<f64, Message> {
    let text = text.trim_end_matches(['.', '!', '?', ';']);
    let (sign, text) =
        text.strip_prefix('-').map_or((1.0, text.trim_start_matches('+')), |rest| (-1.0, rest));
    let tokens = tokens(text);
    if !tokens.iter().any(|token| matches!(token, Token::Digits(_))) {
        return Err(Message::new("answer-no-number"));
    }

    let unit_ms = time_unit(unit);
    let several = || Message::new("answer-several-numbers");
    // The number that has no unit of time yet, and the sum and last unit of those that have.
    let mut open: Option<f64> = None;
    let mut timed: Option<(f64, f64)> = None;
    for token in tokens {
        let word = match token {
            Token::Digits(_) if open.is_some() => return Err(several()),
            Token::Digits(digits) => {
                open = Some(
                    read_digits(digits, notation.decimal_comma)
                        .ok_or_else(|| separators(digits, notation))?,
                );
                continue;
            }
            Token::Word(word) => word,
        };
        let about = |id| Message::new(id).with("word", word);
        match (notation.meaning(word), unit_ms, open) {
            (_, None, _) if names_unit(word, unit, notation) => {}
            (Some(Meaning::Filler), ..) | (Some(Meaning::Noun | Meaning::Per), None, _) => {}
            (_, Some(_), _) if word.eq_ignore_ascii_case("m") => return Err(about("answer-ambiguous-m")),
            (Some(Meaning::Scale(factor)), _, Some(number)) => open = Some(number * factor),
            (Some(Meaning::Time { ms }), Some(unit_ms), Some(number)) => {
                let (sum, larger) = timed.unwrap_or((0.0, f64::INFINITY));
                if ms >= larger {
                    return Err(several());
                }
                timed = Some((sum + number * ms / unit_ms, ms));
                open = None;
            }
            (Some(Meaning::Time { .. }), None, _) => return Err(about("answer-not-a-time")),
            (Some(Meaning::Noun | Meaning::Per), Some(_), _) => {
                return Err(Message::new("answer-needs-a-time"));
            }
            _ if word.contains(['+', '-', '*', '^', ':', '÷']) => return Err(several()),
            _ => return Err(about("answer-unknown-word")),
        }
    }
    match (open, timed) {
        (Some(value), None) | (None, Some((value, _))) => Ok(sign * value),
        _ => Err(Message::new("answer-missing-unit")),
    }
}

/// Whether the word is part of a unit such as `inserts/s`, perhaps as a singular or spelled out.
fn names_unit(word: &str, unit: &str, notation: &Notation) -> bool {
    let meaning = notation.meaning(word);
    tokens(unit).into_iter().any(|token| match token {
        Token::Word(part) => {
            lists_word(part, word)
                || lists_word(part.trim_end_matches('s'), word)
                || (meaning.is_some() && meaning == notation.meaning(part))
        }
        Token::Digits(_) => false,
    })
}

fn separators(digits: &str, notation: &Notation) -> Message {
    let example = if notation.decimal_comma { "1.234,5" } else { "1,234.5" };
    Message::new("answer-separators").with("number", digits).with("example", example)
}

/// Splits into numbers, runs of letters and single signs.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let is_letter =
        |c: char| c.is_ascii_alphabetic() || (('À'..'\u{2000}').contains(&c) && c != '×' && c != '÷');
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let digits = number_length(rest.as_bytes());
        let letters = rest.len() - rest.trim_start_matches(is_letter).len();
        let Some((token, after)) = rest.split_at_checked(digits.max(letters).max(first.len_utf8())) else {
            break;
        };
        if digits > 0 {
            tokens.push(Token::Digits(token));
        } else if !matches!(first, ' ' | ',' | '.' | '`' | '"' | '(' | ')') {
            tokens.push(Token::Word(token));
        }
        rest = after;
    }
    tokens
}

/// How many bytes at the start belong to one number, with its separators and exponent.
fn number_length(bytes: &[u8]) -> usize {
    let digits_at = |at: usize| bytes.iter().skip(at).take_while(|byte| byte.is_ascii_digit()).count();
    let mut end = digits_at(0);
    loop {
        let sign = match bytes.get(end..) {
            Some([b'.' | b',', ..]) => 1,
            Some([b' ' | b'_' | b'\'', ..]) if end > 0 && digits_at(end + 1) == 3 => 1,
            Some([b'e' | b'E', b'-' | b'+', ..]) if end > 0 => 2,
            Some([b'e' | b'E', ..]) if end > 0 => 1,
            _ => return end,
        };
        match digits_at(end + sign) {
            0 => return end,
            digits => end += sign + digits,
        }
    }
}

/// Reads the language's way if the separators allow it, and otherwise the other way: `0,7` can only be 0.7.
fn read_digits(text: &str, decimal_comma: bool) -> Option<f64> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent = i32::from(exponent.parse::<i8>().ok()?);
    let (own, other) = if decimal_comma { (',', '.') } else { ('.', ',') };
    let value = read_decimal(mantissa, own).or_else(|| read_decimal(mantissa, other))?;
    Some(value * 10_f64.powi(exponent))
}

fn read_decimal(text: &str, point: char) -> Option<f64> {
    let (whole, fraction) = text.split_once(point).unwrap_or((text, ""));
    if !is_grouped_in_threes(whole.as_bytes()) || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let digits =
        text.bytes().filter(u8::is_ascii_digit).fold(0.0, |sum, digit| sum * 10.0 + f64::from(digit - b'0'));
    Some(digits / 10_f64.powi(fraction.len() as i32))
}

fn is_grouped_in_threes(whole: &[u8]) -> bool {
    let Some(separator) = whole.iter().find(|byte| !byte.is_ascii_digit()) else { return true };
    let in_place = |(from_end, byte): (usize, &u8)| {
        if from_end % 4 == 3 { byte == separator } else { byte.is_ascii_digit() }
    };
    matches!(whole, [b'1'..=b'9', ..]) && whole.iter().rev().enumerate().all(in_place)
}
