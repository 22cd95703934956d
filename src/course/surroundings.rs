//! What stands round a blank, as marking needs it.

use std::ops::Range;

use super::figures::Figures;
use super::format::Text;
use super::questions::Facts;
use super::source::Result;
use crate::exercise::question::Surroundings;

pub fn in_code(question: Facts, figures: &Figures, name: &str) -> Result<Surroundings> {
    let written = question.facts.code.as_ref().map(|code| figures.fill_code(&question.file.string(code)));
    let code = written.transpose()?.unwrap_or_default();
    let blank = format!("[[{name}]]");
    let (before, after) = code.split_once(&blank).unwrap_or_default();
    // An expression may go on from the line above or to the line below, and then its operator is there.
    let before = before.trim_end().lines().next_back().unwrap_or_default();
    let after = after.trim_start().lines().next().unwrap_or_default();
    Ok(Surroundings {
        before: before.trim_start().to_owned(),
        after: after.trim_end().to_owned(),
        arithmetic: is_arithmetic(question, &code, name),
        words: String::new(),
    })
}

/// Other languages may divide whole numbers, and a script's `+` may join strings.
fn is_arithmetic(question: Facts, code: &str, name: &str) -> bool {
    let facts = question.facts;
    let adds = facts.blanks[name].accept.iter().any(|answer| answer.contains('+'));
    let hidden = [&facts.setup, &facts.check].into_iter().flatten().map(|text| text.get_ref().as_str());
    let has_strings =
        hidden.chain([code]).any(|code| code.contains(['"', '\'', '`']) || code.contains("string"));
    question.has_script() && !(adds && has_strings)
}

/// An answer may hold the word on either side of the blank, and those that the author lists.
pub fn in_prose(prompt: &str, blank: Range<usize>, also: Option<&Text>) -> Surroundings {
    let previous = prompt[..blank.start].split_whitespace().next_back();
    let next = prompt[blank.end..].split_whitespace().next();
    let neighbours =
        [previous, next].into_iter().flatten().map(|word| word.trim_end_matches(['.', ',', '?']));
    let neighbours = neighbours.filter(|word| word.chars().all(char::is_alphabetic));
    let listed = also.into_iter().flat_map(|also| also.get_ref().split([' ', ',']));
    let words: Vec<_> = neighbours.chain(listed).filter(|word| !word.is_empty()).collect();
    Surroundings { words: words.join(" "), ..Surroundings::default() }
}
