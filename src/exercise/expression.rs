//! Tells whether two pieces of code say the same, by working both out with a made-up value for each name.
//!
//! Only the operators of arithmetic are real. Any other, and any call, just mixes its operands, so that the
//! result changes with their order and grouping.

use super::marking::is_near;
use super::number::literal;
use super::question::Surroundings;
use super::shuffle::hash;

/// With how tightly each binds. One that starts another comes after it.
const OPERATORS: [(&str, u8); 16] = [
    ("**", TIGHTEST),
    ("*", 6),
    ("/", 6),
    ("%", 6),
    ("+", 5),
    ("-", 5),
    ("<=", 4),
    (">=", 4),
    ("<", 4),
    (">", 4),
    ("===", 3),
    ("!==", 3),
    ("==", 3),
    ("!=", 3),
    ("&&", 2),
    ("||", 1),
];
const TIGHTEST: u8 = 7;

/// Whether the two mean the same in the blank. Text that is no expression equals nothing.
pub(super) fn are_equal(a: &str, b: &str, surroundings: &Surroundings) -> bool {
    value_in_place(a, surroundings)
        .zip(value_in_place(b, surroundings))
        .is_some_and(|(a, b)| is_near(a, b, 0.0))
}

pub(super) fn is_expression(text: &str) -> bool {
    value(text, false).is_some()
}

/// The operator that ends the code, if one does.
pub(super) fn last_operator(code: &str) -> Option<&'static str> {
    let code = code.trim_end_matches(' ');
    let mut symbols = OPERATORS.iter().map(|operator| operator.0);
    symbols.find(|symbol| code.ends_with(symbol) && !code.ends_with("=>"))
}

/// The operator that starts the code, if one does, and how tightly it binds.
pub(super) fn first_operator(code: &str) -> Option<(&'static str, u8)> {
    OPERATORS.iter().copied().find(|operator| code.trim_start_matches(' ').starts_with(operator.0))
}

/// With the operator on each side of the blank, which is all that can make an outer bracket matter.
fn value_in_place(text: &str, surroundings: &Surroundings) -> Option<f64> {
    let Surroundings { before, after, arithmetic, .. } = surroundings;
    if !is_expression(text) {
        return None;
    }
    // A member, a call, an index and a negation bind as tightly as anything.
    let left = if before.ends_with(['.', '!']) { Some("**") } else { last_operator(before) };
    let right =
        if after.starts_with(['.', '(', '[']) { Some("**") } else { first_operator(after).map(|it| it.0) };
    let mut line = String::new();
    if let Some(operator) = left {
        line.extend(["$left ", operator, " "]);
    }
    line.push_str(text);
    if let Some(operator) = right {
        line.extend([" ", operator, " $right"]);
    }
    value(&line, *arithmetic)
}

fn value(text: &str, arithmetic: bool) -> Option<f64> {
    // A decrement is not two negations.
    if text.as_bytes().windows(2).any(|pair| pair == b"--") {
        return None;
    }
    let mut reader = ExpressionParser { rest: text, arithmetic };
    let value = reader.expression(0)?;
    reader.rest.trim_start_matches(' ').is_empty().then_some(value)
}

struct ExpressionParser<'a> {
    rest: &'a str,
    arithmetic: bool,
}

impl ExpressionParser<'_> {
    fn skip(&mut self, symbol: &str) -> bool {
        let rest = self.rest.trim_start_matches(' ').strip_prefix(symbol);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// Reads as far as the first operator that binds less tightly than `loosest`.
    fn expression(&mut self, loosest: u8) -> Option<f64> {
        let mut left = self.operand()?;
        while let Some((symbol, binding)) = first_operator(self.rest).filter(|operator| operator.1 >= loosest)
        {
            self.skip(symbol);
            // Only a power groups from the right.
            let right = self.expression(TIGHTEST.min(binding + 1))?;
            left = self.apply(symbol, left, right);
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<f64> {
        if self.skip("-") {
            return Some(-self.expression(TIGHTEST)?);
        }
        if self.skip("!") {
            return Some(mix("!", self.expression(TIGHTEST)?, 0.0));
        }
        if self.skip("(") {
            let inner = self.expression(0)?;
            return self.skip(")").then_some(inner);
        }
        let start = self.rest.trim_start_matches(' ');
        self.rest =
            start.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '$' | '.'));
        let name = start.strip_suffix(self.rest).filter(|name| !name.is_empty())?;
        let mut value = literal(name).unwrap_or_else(|| made_up(name));
        if self.skip("(") {
            value = mix("(", value, 0.0);
            while !self.skip(")") {
                value = mix(",", value, self.expression(0)?);
                if !self.skip(",") {
                    return self.skip(")").then_some(value);
                }
            }
        }
        Some(value)
    }

    fn apply(&self, symbol: &str, left: f64, right: f64) -> f64 {
        match symbol {
            "+" if self.arithmetic => left + right,
            "-" if self.arithmetic => left - right,
            "*" if self.arithmetic => left * right,
            "/" if self.arithmetic => left / right,
            ">" => mix("<", right, left),
            ">=" => mix("<=", right, left),
            "===" | "!==" | "==" | "!=" => mix(symbol, left.min(right), left.max(right)),
            _ => mix(symbol, left, right),
        }
    }
}

/// From 1 to 2.
fn made_up(name: &str) -> f64 {
    1.0 + f64::from((hash(name, "") >> 32) as u32) / f64::from(u32::MAX)
}

/// Smooth, so that a last digit lost in an operand stays a last digit.
fn mix(symbol: &str, left: f64, right: f64) -> f64 {
    let salt = made_up(symbol);
    (left + salt) * (right + 3.0 * salt) / 7.0
}
