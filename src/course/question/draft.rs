//! A question on its way to being written, and the steps that all kinds share.

use super::format::{CommonFacts, Kind, QuestionFacts, QuestionWords};
use crate::course::code::PYTHON;
use crate::course::format::Text;
use crate::course::markdown::Writer;
use crate::course::source::{Place, Result, Source};
use crate::exercise::notation::Notation;
use crate::exercise::question::{Key, Question};

/// What all languages share of a question.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub id: &'a Text,
    pub kind: &'a Kind,
    pub common: &'a CommonFacts,
    pub file: &'a Source,
}

impl<'a> Facts<'a> {
    pub fn new(id: &'a Text, facts: &'a QuestionFacts, file: &'a Source) -> Self {
        Self { id, kind: &facts.kind, common: &facts.common, file }
    }

    pub fn place(&self) -> Place {
        self.file.place(self.id)
    }

    pub fn syntax(&self) -> &'a str {
        self.common.syntax.as_deref().unwrap_or("ts")
    }

    /// Whether its code is of a language that the test can run.
    pub fn has_script(&self) -> bool {
        self.common.code.is_some() && matches!(self.syntax(), "ts" | "js" | PYTHON)
    }

    pub fn each_once(&self, ids: &[Text], field: &str) -> Result<()> {
        if ids.len() < 2 || (1..ids.len()).any(|index| ids[..index].contains(&ids[index])) {
            return Err(self.place().error(format!("`{field}` needs two or more names, each named once")));
        }
        Ok(())
    }

    pub fn check_wrong(&self, key: &Key, name: &Text, answer: &str, explanation: &str) -> Result<()> {
        if marks(key, answer, Some(explanation)) {
            return Ok(());
        }
        let fate = if marks(key, answer, None) { "is marked right" } else { "never gets its explanation" };
        Err(self.file.place(name).error(format!("the wrong answer `{name}` ({answer}) {fate}")))
    }
}

/// A question in one language.
pub struct Draft<'a> {
    pub facts: Facts<'a>,
    pub words: QuestionWords<'a>,
    pub words_file: &'a Source,
}

/// What is asked, before it becomes HTML.
pub struct Stem {
    pub prompt: Source,
    pub code: Option<Source>,
}

impl Draft<'_> {
    pub fn id(&self) -> String {
        self.facts.id.get_ref().clone()
    }

    pub fn stem(&self) -> Result<Stem> {
        let code = self.facts.common.code.as_ref().map(|code| self.facts.file.string(code));
        Ok(Stem { prompt: self.words_file.words(&self.words.common.prompt)?, code })
    }

    pub fn prompt(&self, writer: Writer, stem: &Stem) -> Result<String> {
        let mut html = writer.blocks(&stem.prompt)?;
        if let Some(code) = &stem.code {
            html += &writer.code(code, self.facts.syntax())?;
        }
        Ok(html)
    }

    pub fn explanation(&self, writer: Writer) -> Result<String> {
        self.blocks(writer, &self.words.common.explanation)
    }

    pub fn blocks(&self, writer: Writer, text: &Text) -> Result<String> {
        writer.blocks(&self.words_file.words(text)?)
    }

    pub fn inline(&self, writer: Writer, text: &Text) -> Result<String> {
        writer.inline(&self.words_file.words(text)?)
    }

    pub fn with_key(&self, writer: Writer, stem: &Stem, key: Key) -> Result<Question> {
        let prompt = self.prompt(writer, stem)?;
        Ok(Question { id: self.id(), variant: None, prompt, explanation: self.explanation(writer)?, key })
    }
}

/// Six decimals are more than anyone types: a key that needs more needs a tolerance.
pub fn typed(value: f64) -> String {
    ((value * 1e6).round() / 1e6).to_string()
}

/// Whether an answer is marked right or, given an explanation, wrong with that one.
pub fn marks(key: &Key, answer: &str, wrong_because: Option<&str>) -> bool {
    key.mark(&[answer], &Notation::default()).is_ok_and(|marking| {
        marking.right == wrong_because.is_none() && marking.fields[0].explanation.as_deref() == wrong_because
    })
}
