//! Joins a question's key to its words, and proves the key by marking with it.

use serde::Serialize;

use super::format::{Formula, Kind, QuestionFacts, QuestionWords, Text};
use super::markdown::Writer;
use super::source::{Place, Result, Source, unknown};
use super::translation::pair;
use crate::exercise::notation::Notation;
use crate::exercise::question::{Blank, Choice, Key, Mistake, NumberKey, Question, Slip, blank_html};

/// What a page shows of a question until its element loads.
#[derive(Clone, Serialize)]
pub struct Printed {
    id: String,
    kind: Kind,
    prompt: String,
    options: Vec<String>,
    explanation: String,
}

impl Printed {
    pub fn new(kind: Kind, Question { id, prompt, mut explanation, key }: Question) -> Self {
        let mut texts = Vec::new();
        if let Key::Choice { options } = key {
            for option in options {
                if option.right {
                    explanation =
                        format!("<p><strong>{}</strong></p>{}{explanation}", option.text, option.explanation);
                }
                texts.push(option.text);
            }
        }
        // The author's order tends to put the right one first.
        texts.sort();
        Self { id, kind, prompt, options: texts, explanation }
    }
}

pub struct Draft<'a> {
    pub id: &'a Text,
    pub facts: &'a QuestionFacts,
    pub facts_file: &'a Source,
    pub words: &'a QuestionWords,
    pub words_file: &'a Source,
}

impl Draft<'_> {
    pub fn write(&self, writer: Writer) -> Result<Question> {
        self.check_fields()?;
        let figures = writer.figures.with_numbers(&self.facts.numbers, self.facts_file)?;
        let writer = Writer { figures: &figures, ..writer };
        let mut prompt = self.words_file.words(&self.words.prompt)?;
        let mut code = self.facts.code.as_ref().map(|code| self.facts_file.string(code));
        let key = match self.facts.kind {
            Kind::Choice => self.choice(writer)?,
            Kind::Predict => self.predict(writer)?,
            Kind::Blank => self.blanks(writer, &mut prompt, code.as_mut())?,
        };
        let mut html = writer.blocks(&prompt)?;
        if let Some(code) = &code {
            html += &writer.code(code, self.facts.syntax.as_deref().unwrap_or("ts"))?;
        }
        for index in 0..self.facts.blanks.len() {
            html = html.replace(&stand_in(index), &blank_html(index));
        }
        let explanation = self.explain(writer, &self.words.explanation)?;
        Ok(Question { id: self.id.get_ref().clone(), prompt: html, explanation, key })
    }

    fn check_fields(&self) -> Result<()> {
        let (facts, words) = (self.facts, self.words);
        let here = |place: Option<&Text>| place.map(|text| self.facts_file.place(text));
        let there = |place: Option<&Text>| place.map(|text| self.words_file.place(text));
        let number = |value: &Option<_>| value.as_ref().map(|value| self.facts_file.place(value));
        let fields: [(_, _, &[Kind]); 9] = [
            ("key", facts.key.as_ref().map(|key| self.facts_file.place(key)), &[Kind::Choice, Kind::Predict]),
            ("options", here(facts.options.first()), &[Kind::Choice]),
            ("blanks", here(facts.blanks.keys().next()), &[Kind::Blank]),
            ("wrong", here(facts.wrong.keys().next()), &[Kind::Predict]),
            ("expect", number(&facts.expect), &[Kind::Predict]),
            ("tolerance", number(&facts.tolerance), &[Kind::Predict]),
            ("options", there(words.options.keys().next()), &[Kind::Choice]),
            ("wrong", there(words.wrong.keys().next()), &[Kind::Blank, Kind::Predict]),
            ("unit", there(words.unit.as_ref()), &[Kind::Predict]),
        ];
        for (name, place, kinds) in fields {
            if let Some(place) = place.filter(|_| !kinds.contains(&facts.kind)) {
                return Err(place.error(format!("this kind of question has no field `{name}`")));
            }
        }
        Ok(())
    }

    fn place(&self) -> Place {
        self.facts_file.place(self.id)
    }

    fn explain(&self, writer: Writer, text: &Text) -> Result<String> {
        writer.blocks(&self.words_file.words(text)?)
    }

    fn key(&self) -> Result<(&Formula, Place)> {
        let key = self.facts.key.as_ref().ok_or_else(|| self.place().error("missing field `key`"))?;
        Ok((key.get_ref(), self.facts_file.place(key)))
    }

    fn choice(&self, writer: Writer) -> Result<Key> {
        let ids = &self.facts.options;
        let (key, place) = self.key()?;
        let key = match key {
            Formula::Expression(id) => id.clone(),
            Formula::Number(number) => number.to_string(),
        };
        if ids.len() < 2 || (1..ids.len()).any(|index| ids[..index].contains(&ids[index])) {
            return Err(self.place().error("a choice needs two or more `options`, each named once"));
        }
        if !ids.iter().any(|id| *id.get_ref() == key) {
            return Err(place.error(unknown("option", &key, ids)));
        }
        let mut options = Vec::new();
        for (id, words) in pair("option", ids, self.facts_file, &self.words.options, self.words_file)? {
            options.push(Choice {
                id: id.get_ref().clone(),
                text: writer.inline(&self.words_file.words(&words.text)?)?,
                right: *id.get_ref() == key,
                explanation: self.explain(writer, &words.why)?,
            });
        }
        Ok(Key::Choice { options })
    }

    fn predict(&self, writer: Writer) -> Result<Key> {
        let (formula, place) = self.key()?;
        let value = writer.figures.formula(formula, &place)?;
        let tolerance = self.facts.tolerance.as_ref().map_or(0.0, |tolerance| *tolerance.get_ref());
        if !(0.0..1.0).contains(&tolerance) {
            return Err(self.place().error("`tolerance` is a fraction of the key, from 0 to below 1"));
        }
        let names =
            pair("slip", self.facts.wrong.keys(), self.facts_file, &self.words.wrong, self.words_file)?;
        let mut slips = Vec::new();
        for (name, words) in &names {
            let value = writer.figures.formula(&self.facts.wrong[*name], &self.facts_file.place(name))?;
            slips.push(Slip { value, explanation: self.explain(writer, words)? });
        }
        let unit = self.words.unit.as_ref().map(|unit| unit.get_ref().clone()).unwrap_or_default();
        let key = Key::Predict { number: NumberKey { value, unit, tolerance, slips: slips.clone() } };

        // Six decimals are more than anyone types: a key that needs more needs a tolerance.
        let typed = |value: f64| ((value * 1e6).round() / 1e6).to_string();
        if !marks(&key, &typed(value), None) {
            return Err(place.error(format!("the key is {value}, which no one can type: give a `tolerance`")));
        }
        if let Some(expect) =
            self.facts.expect.as_ref().filter(|it| !marks(&key, &typed(*it.get_ref()), None))
        {
            return Err(self
                .facts_file
                .place(expect)
                .error(format!("the key is {value}, not {}", expect.get_ref())));
        }
        for ((name, _), slip) in names.iter().zip(&slips) {
            self.check_wrong(&key, name, &typed(slip.value), &slip.explanation)?;
        }
        Ok(key)
    }

    /// Also puts a stand-in where each blank is, which survives Markdown and highlighting.
    fn blanks(&self, writer: Writer, prompt: &mut Source, code: Option<&mut Source>) -> Result<Key> {
        let wrong = self.facts.blanks.values().flat_map(|blank| blank.wrong.keys());
        pair("wrong answer", wrong, self.facts_file, &self.words.wrong, self.words_file)?;
        let mut unplaced: Vec<_> = self.facts.blanks.keys().collect();
        let mut blanks = Vec::new();
        for (source, in_code) in [(prompt, false)].into_iter().chain(code.map(|code| (code, true))) {
            while let Some((start, name)) = next_blank(&source.text) {
                let index = unplaced.iter().position(|known| *known.get_ref() == name);
                let index =
                    index.ok_or_else(|| source.at(start).error(unknown("blank", &name, &unplaced)))?;
                source.text.replace_range(start..start + name.len() + "[[]]".len(), &stand_in(blanks.len()));
                blanks.push(self.blank(writer, unplaced.remove(index), in_code)?);
            }
        }
        if let Some(name) = unplaced.first() {
            return Err(self
                .facts_file
                .place(name)
                .error(format!("`[[{name}]]` is in neither code nor prompt")));
        }
        if blanks.is_empty() {
            return Err(self.place().error("missing field `blanks`"));
        }
        Ok(Key::Blank { blanks })
    }

    fn blank(&self, writer: Writer, name: &Text, case_sensitive: bool) -> Result<Blank> {
        let facts = &self.facts.blanks[name];
        let mut mistakes = Vec::new();
        for (name, answers) in &facts.wrong {
            let explanation = self.explain(writer, &self.words.wrong[name])?;
            mistakes.push(Mistake { answers: answers.clone(), explanation });
        }
        let blank = Blank { accept: facts.accept.clone(), case_sensitive, mistakes };
        let key = Key::Blank { blanks: vec![blank.clone()] };
        if facts.accept.is_empty() || !facts.accept.iter().all(|answer| marks(&key, answer, None)) {
            return Err(self.facts_file.place(name).error("`accept` must list answers that can be typed"));
        }
        for (name, mistake) in facts.wrong.keys().zip(&blank.mistakes) {
            for answer in &mistake.answers {
                self.check_wrong(&key, name, answer, &mistake.explanation)?;
            }
        }
        Ok(blank)
    }

    fn check_wrong(&self, key: &Key, name: &Text, answer: &str, explanation: &str) -> Result<()> {
        if marks(key, answer, Some(explanation)) {
            return Ok(());
        }
        let fate = if marks(key, answer, None) { "is marked right" } else { "never gets its explanation" };
        Err(self.facts_file.place(name).error(format!("the wrong answer `{name}` ({answer}) {fate}")))
    }
}

/// Whether an answer is marked right or, given an explanation, wrong with that one.
fn marks(key: &Key, answer: &str, wrong_because: Option<&str>) -> bool {
    key.mark(&[answer], &Notation::default()).is_ok_and(|marking| {
        marking.right == wrong_because.is_none() && marking.fields[0].explanation.as_deref() == wrong_because
    })
}

/// The offset and the name of the first `[[name]]`.
fn next_blank(text: &str) -> Option<(usize, String)> {
    text.match_indices("]]").find_map(|(end, _)| {
        let start = text[..end].rfind("[[")?;
        let name = &text[start + 2..end];
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
        is_name.then(|| (start, name.to_owned()))
    })
}

/// One word to the highlighter, and one that no author writes.
fn stand_in(index: usize) -> String {
    format!("\u{e000}blank{index}\u{e000}")
}
