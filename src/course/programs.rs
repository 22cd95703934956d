//! A question's code as whole programs, with what each must print. `tests/node/keys.test.ts` runs them.

use serde::Serialize;

use super::format::{Kind, Text};
use super::questions::{Facts, next_blank};
use super::source::Result;
use super::variants::Variant;

#[derive(Debug, Serialize)]
pub struct Program {
    pub question: String,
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
    /// Whether its code is of a language that the test can run.
    pub fn has_script(&self) -> bool {
        self.facts.code.is_some() && matches!(self.syntax(), "ts" | "js")
    }

    pub fn programs(&self, variant: &Variant) -> Result<Vec<Program>> {
        let facts = self.facts;
        let Some(check) = &facts.check else {
            return match facts.setup.as_ref().or(facts.prints.as_ref()) {
                Some(stray) => Err(self.file.place(stray).error("`setup` and `prints` need a `check`")),
                None => Ok(Vec::new()),
            };
        };
        if facts.code.is_some() && !self.has_script() {
            return Err(self.file.place(check).error("only `ts` and `js` code can have a `check`"));
        }
        let fill = |text: &Option<Text>| match text {
            Some(text) => variant.figures.fill_code(&self.file.string(text)),
            None => Ok(String::new()),
        };
        let (setup, code, check) = (fill(&facts.setup)?, fill(&facts.code)?, fill(&facts.check)?);
        let program = |case, code, expected| Program {
            question: self.id.get_ref().clone(),
            case,
            setup: setup.clone(),
            code,
            check: check.clone(),
            expected,
        };
        if matches!(facts.kind, Kind::Predict | Kind::Estimate) {
            let key = self.bare_key(&variant.figures)?;
            let expected = Expected::Number { value: key.value, tolerance: key.tolerance };
            return Ok(vec![program(variant.label(), code, expected)]);
        }
        if facts.prints.is_none() {
            return Err(self.place().error("missing field `prints`"));
        }
        let text = fill(&facts.prints)?;
        let right = || Expected::Text { text: text.clone() };
        let mut programs = vec![program(String::new(), self.answered(&code, None), right())];
        for (name, blank) in facts.blanks.iter().filter(|(name, _)| code.contains(&format!("[[{name}]]"))) {
            let others = blank.accept.iter().skip(1).map(|answer| (answer, right()));
            let wrong = blank.wrong.values().flatten();
            let wrong = wrong.map(|answer| (answer, Expected::OtherThan { text: text.clone() }));
            for (answer, expected) in others.chain(wrong) {
                let code = self.answered(&code, Some((name.get_ref(), answer)));
                programs.push(program(format!("{name}: {answer}"), code, expected));
            }
        }
        Ok(programs)
    }

    /// Each blank gets its model answer, but for the one that is `tried`.
    fn answered(&self, code: &str, tried: Option<(&str, &str)>) -> String {
        let (mut filled, mut rest) = (String::new(), code);
        while let Some((start, name)) = next_blank(rest) {
            let model = self.facts.blanks.get(name.as_str()).and_then(|blank| blank.accept.first());
            let end = start + name.len() + "[[]]".len();
            let answer = tried.filter(|tried| tried.0 == name).map(|tried| tried.1);
            let answer = answer.or(model.map(String::as_str)).unwrap_or(&rest[start..end]);
            filled += &rest[..start];
            // A learner may repeat what stands before the blank: `Math.min` for `Math.[[cap]]`.
            filled += match answer.split_once('.') {
                Some((owner, member)) if !owner.is_empty() && filled.ends_with(&format!("{owner}.")) => {
                    member
                }
                _ => answer,
            };
            rest = &rest[end..];
        }
        filled + rest
    }
}
