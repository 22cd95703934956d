//! Blanks in a prompt or in its code, and what stands round each, as marking needs it.

use std::ops::Range;

use super::draft::{Draft, Facts, marks};
use super::format::{BlankFacts, BlanksFacts, BlanksWords};
use crate::course::figures::Figures;
use crate::course::format::Text;
use crate::course::markdown::Writer;
use crate::course::source::{Result, unknown};
use crate::course::translation::pair;
use crate::exercise::question::{Blank, Key, Mistake, Question, Surroundings, blank_html};

pub fn write(draft: &Draft, facts: &BlanksFacts, writer: Writer) -> Result<Question> {
    let words: BlanksWords = draft.words.own()?;
    let file = draft.facts.file;
    let wrong = facts.blanks.values().flat_map(|blank| blank.wrong.keys());
    pair("wrong answer", wrong, file, &words.wrong, draft.words_file)?;

    let mut stem = draft.stem()?;
    let mut unplaced: Vec<_> = facts.blanks.keys().collect();
    let mut blanks = Vec::new();
    let code = stem.code.as_mut().map(|code| (code, true));
    for (source, is_code) in [(&mut stem.prompt, false)].into_iter().chain(code) {
        while let Some((start, name)) = next_blank(&source.text) {
            let index = unplaced.iter().position(|known| *known.get_ref() == name);
            let index = index.ok_or_else(|| source.at(start).error(unknown("blank", &name, &unplaced)))?;
            let id = unplaced.remove(index);
            let own = &facts.blanks[id];
            let span = start..start + name.len() + "[[]]".len();
            let surroundings = if is_code {
                in_code(draft.facts, writer.figures, &name, own)?
            } else {
                in_prose(&source.text, span.clone(), words.also.as_ref())
            };
            source.text.replace_range(span, &stand_in(blanks.len()));
            let mut mistakes = Vec::new();
            for (name, answers) in &own.wrong {
                let explanation = draft.blocks(writer, &words.wrong[name])?;
                mistakes.push(Mistake { answers: answers.clone(), explanation });
            }
            let blank = Blank { accept: own.accept.clone(), case_sensitive: is_code, mistakes, surroundings };
            prove(draft.facts, id, own, &blank)?;
            blanks.push(blank);
        }
    }
    if let Some(name) = unplaced.first() {
        return Err(file.place(name).error(format!("`[[{name}]]` is in neither code nor prompt")));
    }
    if blanks.is_empty() {
        return Err(draft.facts.place().error("missing field `blanks`"));
    }
    let mut question = draft.with_key(writer, &stem, Key::Blank { blanks })?;
    for index in 0..facts.blanks.len() {
        question.prompt = question.prompt.replace(&stand_in(index), &blank_html(index));
    }
    Ok(question)
}

/// Marks each right and wrong answer that the author lists.
fn prove(question: Facts, name: &Text, facts: &BlankFacts, blank: &Blank) -> Result<()> {
    let key = Key::Blank { blanks: vec![blank.clone()] };
    if facts.accept.is_empty() || !facts.accept.iter().all(|answer| marks(&key, answer, None)) {
        return Err(question.file.place(name).error("`accept` must list answers that can be typed"));
    }
    for (name, mistake) in facts.wrong.keys().zip(&blank.mistakes) {
        for answer in &mistake.answers {
            question.check_wrong(&key, name, answer, &mistake.explanation)?;
        }
    }
    Ok(())
}

/// The offset and the name of the first `[[name]]`.
pub fn next_blank(text: &str) -> Option<(usize, String)> {
    text.match_indices("]]").find_map(|(end, _)| {
        let start = text[..end].rfind("[[")?;
        let name = &text[start + 2..end];
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
        is_name.then(|| (start, name.to_owned()))
    })
}

/// Holds a blank's place through Markdown. One word to the highlighter, and one that no author writes.
fn stand_in(index: usize) -> String {
    format!("\u{e000}blank{index}\u{e000}")
}

fn in_code(question: Facts, figures: &Figures, name: &str, facts: &BlankFacts) -> Result<Surroundings> {
    let written = question.common.code.as_ref().map(|code| figures.fill_code(&question.file.string(code)));
    let code = written.transpose()?.unwrap_or_default();
    let blank = format!("[[{name}]]");
    let (before, after) = code.split_once(&blank).unwrap_or_default();
    // An expression may go on from the line above or to the line below, and then its operator is there.
    let before = before.trim_end().lines().next_back().unwrap_or_default();
    let after = after.trim_start().lines().next().unwrap_or_default();
    Ok(Surroundings {
        before: before.trim_start().to_owned(),
        after: after.trim_end().to_owned(),
        arithmetic: is_arithmetic(question, &code, facts),
        words: String::new(),
    })
}

/// Other languages may divide whole numbers, and a script's `+` may join strings.
fn is_arithmetic(question: Facts, code: &str, facts: &BlankFacts) -> bool {
    let common = question.common;
    let adds = facts.accept.iter().any(|answer| answer.contains('+'));
    let hidden = [&common.setup, &common.check].into_iter().flatten().map(|text| text.get_ref().as_str());
    let has_strings =
        hidden.chain([code]).any(|code| code.contains(['"', '\'', '`']) || code.contains("string"));
    question.has_script() && !(adds && has_strings)
}

/// An answer may hold the word on either side of the blank, and those that the author lists.
fn in_prose(prompt: &str, blank: Range<usize>, also: Option<&Text>) -> Surroundings {
    let previous = prompt[..blank.start].split_whitespace().next_back();
    let next = prompt[blank.end..].split_whitespace().next();
    let neighbours =
        [previous, next].into_iter().flatten().map(|word| word.trim_end_matches(['.', ',', '?']));
    let neighbours = neighbours.filter(|word| word.chars().all(char::is_alphabetic));
    let listed = also.into_iter().flat_map(|also| also.get_ref().split([' ', ',']));
    let words: Vec<_> = neighbours.chain(listed).filter(|word| !word.is_empty()).collect();
    Surroundings { words: words.join(" "), ..Surroundings::default() }
}
