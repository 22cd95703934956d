//! A question's code as whole programs, with what each must print. `tests/node/keys.test.ts` runs them.

use serde::Serialize;

use super::blank::next_blank;
use super::draft::Facts;
use super::format::{BlankFacts, Kind};
use super::variants::Variant;
use crate::course::format::{Table, Text};
use crate::course::source::Result;

#[derive(Debug, Serialize)]
pub struct Program {
    pub question: String,
    pub syntax: String,
    /// The numbers or the answer that this one tries.
    pub case: String,
    pub setup: String,
    /// As the learner sees it, with the blanks filled in.
    pub code: String,
    pub check: String,
    pub expected: Expected,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Expected {
    Text {
        text: String,
    },
    /// For a wrong answer, which may also throw.
    OtherThan {
        text: String,
    },
    Number {
        value: f64,
        tolerance: f64,
    },
}

impl Facts<'_> {
    pub fn programs(&self, variant: &Variant) -> Result<Vec<Program>> {
        let facts = self.common;
        let no_blanks = Table::new();
        let (prints, blanks) = match self.kind {
            Kind::Choice(own) => (&own.prints, &no_blanks),
            Kind::Blank(own) => (&own.prints, &own.blanks),
            Kind::Predict(_) | Kind::Estimate(_) | Kind::Argument(_) | Kind::Case(_) => (&None, &no_blanks),
        };
        let Some(check) = &facts.check else {
            return match facts.setup.as_ref().or(prints.as_ref()) {
                Some(stray) => Err(self.file.place(stray).error("`setup` and `prints` need a `check`")),
                None => Ok(Vec::new()),
            };
        };
        if facts.code.is_some() && !self.has_script() {
            return Err(self.file.place(check).error("only `ts`, `js` and `py` code can have a `check`"));
        }
        let fill = |text: &Option<Text>| match text {
            Some(text) => variant.figures.fill_code(&self.file.string(text)),
            None => Ok(String::new()),
        };
        let setup = fill(&facts.setup)?;
        let code = fill(&facts.code)?;
        let check = fill(&facts.check)?;
        let program = |case, code, expected| Program {
            question: self.id.get_ref().clone(),
            syntax: self.syntax().to_owned(),
            case,
            setup: setup.clone(),
            code,
            check: check.clone(),
            expected,
        };
        if let Some(number) = self.kind.number() {
            let key = self.bare_key(number, &variant.figures)?;
            let expected = Expected::Number { value: key.value, tolerance: key.tolerance };
            return Ok(vec![program(variant.label(), code, expected)]);
        }
        if prints.is_none() {
            return Err(self.place().error("missing field `prints`"));
        }
        let text = fill(prints)?;
        let right = || Expected::Text { text: text.clone() };
        let mut programs = vec![program(String::new(), answered(blanks, &code, None), right())];
        for (name, blank) in blanks.iter().filter(|(name, _)| code.contains(&format!("[[{name}]]"))) {
            let others = blank.accept.iter().skip(1).map(|answer| (answer, right()));
            let wrong = blank.wrong.values().flatten();
            let wrong = wrong.map(|answer| (answer, Expected::OtherThan { text: text.clone() }));
            for (answer, expected) in others.chain(wrong) {
                let code = answered(blanks, &code, Some((name.get_ref(), answer)));
                programs.push(program(format!("{name}: {answer}"), code, expected));
            }
        }
        Ok(programs)
    }
}

/// Each blank gets its model answer, but for the one that is `tried`.
fn answered(blanks: &Table<BlankFacts>, code: &str, tried: Option<(&str, &str)>) -> String {
    let mut filled = String::new();
    let mut rest = code;
    while let Some((start, name)) = next_blank(rest) {
        let model = blanks.get(name.as_str()).and_then(|blank| blank.accept.first());
        let end = start + name.len() + "[[]]".len();
        let answer = tried.filter(|tried| tried.0 == name).map(|tried| tried.1);
        let answer = answer.or(model.map(String::as_str)).unwrap_or(&rest[start..end]);
        filled += &rest[..start];
        // A learner may repeat what stands before the blank: `Math.min` for `Math.[[cap]]`.
        filled += match answer.split_once('.') {
            Some((owner, member)) if !owner.is_empty() && filled.ends_with(&format!("{owner}.")) => member,
            _ => answer,
        };
        rest = &rest[end..];
    }
    filled + rest
}
