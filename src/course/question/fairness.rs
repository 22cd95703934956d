//! Rules that keep a question from being passed by a trick, or its key from going unproved.

use std::path::Path;

use super::draft::Facts;
use crate::course::source::{Place, Result};
use crate::exercise::question::{Choice, Key, Question};

/// Of the choices in a language, in per cent.
const LONGEST_MAY_BE_RIGHT: usize = 40;

impl Facts<'_> {
    pub fn check_complete(&self) -> Result<()> {
        if self.kind.number().is_some_and(|facts| facts.vary.is_empty()) {
            return Err(self
                .place()
                .error("missing field `vary`: a number can be asked again with new ones"));
        }
        if self.has_script() && self.common.check.is_none() {
            return Err(self.place().error("missing field `check`: printed code is run to prove its key"));
        }
        Ok(())
    }
}

pub fn check_lengths<'a>(
    questions: impl Iterator<Item = &'a Question>,
    course: &Path,
    language: &str,
) -> Result<()> {
    let choices: Vec<_> = questions
        .filter_map(|question| match &question.key {
            Key::Choice { options } => Some((question.id.as_str(), right_is_longest(options))),
            _ => None,
        })
        .collect();
    let telling: Vec<_> = choices.iter().filter(|choice| choice.1).map(|choice| choice.0).collect();
    if telling.len() * 100 <= choices.len() * LONGEST_MAY_BE_RIGHT {
        return Ok(());
    }
    Err(Place::top_of(&course.join(format!("{language}.toml"))).error(format!(
        "the right option is the longest in {} of {} choices, which is over {LONGEST_MAY_BE_RIGHT}%: {}",
        telling.len(),
        choices.len(),
        telling.join(", ")
    )))
}

fn right_is_longest(options: &[Choice]) -> bool {
    let longest = |right| options.iter().filter(|it| it.right == right).map(|it| length(&it.text)).max();
    longest(true) > longest(false)
}

/// In the characters that a reader sees: a tag has none, and a character reference one.
fn length(html: &str) -> usize {
    let mut until = None;
    let is_seen = |c: &char| {
        let is_outside = until.is_none();
        until = match (until, *c) {
            (None, '<') => Some('>'),
            (None, '&') => Some(';'),
            _ => until.filter(|end| end != c),
        };
        is_outside && *c != '<'
    };
    html.chars().filter(is_seen).count()
}
