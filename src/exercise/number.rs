//! Splits text into numbers and words, and reads the digits of a number: `1,200`, `0,7`, `3 600 000`, `2e2`.

use super::notation::Notation;
use crate::message::Message;

#[derive(Clone, Copy)]
pub(crate) enum Token<'a> {
    Digits(&'a str),
    Word(&'a str),
}

/// Splits into numbers, words and single signs, and drops punctuation that means nothing.
pub(crate) fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let digits = number_length(rest.as_bytes());
        let letters = if is_letter(first) { word_length(rest) } else { 0 };
        let Some((token, after)) = rest.split_at_checked(digits.max(letters).max(first.len_utf8())) else {
            break;
        };
        if digits > 0 {
            tokens.push(Token::Digits(token));
        } else if !matches!(first, ' ' | ',' | '.' | ':' | '`' | '"' | '(' | ')' | '[' | ']') {
            tokens.push(Token::Word(token));
        }
        rest = if letters > 0 { after_word(after) } else { after };
    }
    tokens
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || c == 'µ' || (('À'..'\u{2000}').contains(&c) && c != '×' && c != '÷')
}

/// With any apostrophe, or the `s` of "it's" would be seconds.
fn word_length(text: &str) -> usize {
    text.len() - text.trim_start_matches(|c| is_letter(c) || c == '\'').len()
}

/// The stop of "approx.120" is no decimal point, and the hyphen of "look-ups" no minus.
fn after_word(text: &str) -> &str {
    let after_hyphen = text.strip_prefix('-').filter(|rest| rest.starts_with(is_letter));
    after_hyphen.or(text.strip_prefix('.')).unwrap_or(text)
}

pub(super) fn read_number(digits: &str, notation: &Notation) -> Result<f64, Message> {
    let example = if notation.decimal_comma { "1.234,5" } else { "1,234.5" };
    read_digits(digits, notation.decimal_comma)
        .ok_or_else(|| Message::new("answer-separators").with("number", digits).with("example", example))
}

/// The value of text that is only a number, written as in code.
pub(super) fn literal(text: &str) -> Option<f64> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let sign = if digits.len() < text.len() { -1.0 } else { 1.0 };
    let is_numeric = digits.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'_'));
    let has_digits = digits.bytes().any(|byte| byte.is_ascii_digit());
    read_decimal(digits, '.').filter(|_| is_numeric && has_digits).map(|value| sign * value)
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
