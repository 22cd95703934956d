//! Joins a question's key to its words, and proves the key by marking with it.

use serde::Serialize;

use super::format::{Formula, Kind, QuestionFacts, QuestionWords, Text};
use super::markdown::Writer;
use super::measure;
use super::source::{Place, Result, Source, unknown};
use super::surroundings;
use super::translation::pair;
use super::variants::Variant;
use crate::exercise::notation::Notation;
use crate::exercise::question::{Blank, Choice, Key, Mistake, Question, Surroundings, blank_html};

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
    pub fn new(kind: Kind, Question { id, prompt, mut explanation, key, .. }: Question) -> Self {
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

/// What all languages share of a question.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub id: &'a Text,
    pub facts: &'a QuestionFacts,
    pub file: &'a Source,
}

impl<'a> Facts<'a> {
    pub fn place(&self) -> Place {
        self.file.place(self.id)
    }

    pub fn syntax(&self) -> &'a str {
        self.facts.syntax.as_deref().unwrap_or("ts")
    }

    pub fn key(&self) -> Result<(&'a Formula, Place)> {
        let key = self.facts.key.as_ref().ok_or_else(|| self.place().error("missing field `key`"))?;
        Ok((key.get_ref(), self.file.place(key)))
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
    pub fn shared(&self) -> Facts<'_> {
        Facts { id: self.id, facts: self.facts, file: self.facts_file }
    }

    /// The question as it is first shown.
    pub fn write(&self, writer: Writer) -> Result<Question> {
        self.check_fields()?;
        let first = self.shared().first_showing(writer.figures, writer.runs)?;
        let question = self.write_variant(writer, &first)?;
        if let Some((expect, number)) = self.facts.expect.as_ref().zip(question.key.number())
            && !marks(&question.key, &typed(*expect.get_ref()), None)
        {
            let unexpected = format!("the key is {}, not {}", number.value, expect.get_ref());
            return Err(self.facts_file.place(expect).error(unexpected));
        }
        self.shared().programs(&first)?;
        Ok(question)
    }

    /// The question with each set of new numbers.
    pub fn write_variants(&self, writer: Writer) -> Result<Vec<Question>> {
        let first = self.write(writer)?;
        let mut written: Vec<Question> = Vec::new();
        for variant in self.shared().variants(writer.figures, writer.runs)? {
            let question = self.write_variant(writer, &variant).map_err(|it| it.with(&variant.label()))?;
            let value = |question: &Question| question.key.number().map(|number| typed(number.value));
            let is_twin =
                |other: &Question| other.prompt == question.prompt && value(other) != value(&question);
            if written.iter().chain([&first]).any(is_twin) {
                let hidden = "the key changes with a varied number that neither prompt nor code shows";
                return Err(self.words_file.place(&self.words.prompt).error(hidden).with(&variant.label()));
            }
            written.push(question);
        }
        Ok(written)
    }

    fn write_variant(&self, writer: Writer, variant: &Variant) -> Result<Question> {
        let writer = Writer { figures: &variant.figures, runs: &variant.runs, ..writer };
        let mut prompt = self.words_file.words(&self.words.prompt)?;
        let mut code = self.facts.code.as_ref().map(|code| self.facts_file.string(code));
        let key = match self.facts.kind {
            Kind::Choice => self.choice(writer)?,
            Kind::Predict | Kind::Estimate => self.number(writer)?,
            Kind::Blank => self.blanks(writer, &mut prompt, code.as_mut())?,
            Kind::Argument | Kind::Case => unreachable!("`Extended` writes these"),
        };
        let mut html = writer.blocks(&prompt)?;
        if let Some(code) = &code {
            html += &writer.code(code, self.shared().syntax())?;
        }
        for index in 0..self.facts.blanks.len() {
            html = html.replace(&stand_in(index), &blank_html(index));
        }
        let explanation = self.explain(writer, &self.words.explanation)?;
        let varied = key.number().filter(|_| !self.facts.vary.is_empty());
        let variant = varied.map(|number| self.shared().fingerprint(writer.figures, number.value));
        Ok(Question { id: self.id.get_ref().clone(), variant, prompt: html, explanation, key })
    }

    pub fn check_fields(&self) -> Result<()> {
        let (facts, words) = (self.facts, self.words);
        let here = |place: Option<&Text>| place.map(|text| self.facts_file.place(text));
        let there = |place: Option<&Text>| place.map(|text| self.words_file.place(text));
        let number = |value: &Option<_>| value.as_ref().map(|value| self.facts_file.place(value));
        let dimension = facts.dimension.as_ref().map(|dimension| self.facts_file.place(dimension));
        let fields: [(_, _, &[Kind]); _] = [
            ("vary", here(facts.vary.keys().next()), &[Kind::Predict]),
            ("require", here(facts.require.first()), &[Kind::Predict]),
            ("prints", here(facts.prints.as_ref()), &[Kind::Choice, Kind::Blank]),
            ("key", facts.key.as_ref().map(|key| self.facts_file.place(key)), &[Kind::Choice, Kind::Predict]),
            ("options", here(facts.options.first()), &[Kind::Choice, Kind::Argument]),
            ("blanks", here(facts.blanks.keys().next()), &[Kind::Blank]),
            ("wrong", here(facts.wrong.keys().next()), &[Kind::Predict]),
            ("expect", number(&facts.expect), &[Kind::Predict]),
            ("tolerance", number(&facts.tolerance), &[Kind::Predict, Kind::Argument]),
            ("dimension", dimension, &[Kind::Predict, Kind::Argument]),
            ("also", there(words.also.as_ref()), &[Kind::Blank, Kind::Predict, Kind::Argument]),
            ("options", there(words.options.keys().next()), &[Kind::Choice, Kind::Argument]),
            ("wrong", there(words.wrong.keys().next()), &[Kind::Blank, Kind::Predict]),
            ("unit", there(words.unit.as_ref()), &[Kind::Predict]),
        ];
        let kind = if facts.kind == Kind::Estimate { Kind::Predict } else { facts.kind };
        for (name, place, kinds) in fields {
            if let Some(place) = place.filter(|_| !kinds.contains(&kind)) {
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

    fn choice(&self, writer: Writer) -> Result<Key> {
        let ids = &self.facts.options;
        let (key, place) = self.shared().key()?;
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

    fn number(&self, writer: Writer) -> Result<Key> {
        let (_, place) = self.shared().key()?;
        let mut number = self.shared().bare_key(writer.figures)?;
        if !(0.0..1.0).contains(&number.tolerance) {
            return Err(self.place().error("`tolerance` is a fraction of the key, from 0 to below 1"));
        }
        let is_estimate = self.facts.kind == Kind::Estimate;
        if is_estimate && number.tolerance == 0.0 {
            return Err(self.place().error("an estimate needs a `tolerance` above 0"));
        }
        let names =
            pair("slip", self.facts.wrong.keys(), self.facts_file, &self.words.wrong, self.words_file)?;
        for (slip, (_, words)) in number.slips.iter_mut().zip(&names) {
            slip.explanation = self.explain(writer, words)?;
        }
        number.unit = self.words.unit.as_ref().map(|unit| unit.get_ref().clone()).unwrap_or_default();
        number.measure = measure::of_answer(self, writer)?;
        let (value, slips) = (number.value, number.slips.clone());
        let key = if is_estimate { Key::Estimate { number } } else { Key::Predict { number } };

        if !marks(&key, &typed(value), None) {
            return Err(place.error(format!("the key is {value}, which no one can type: give a `tolerance`")));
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
                let span = start..start + name.len() + "[[]]".len();
                let surroundings = if in_code {
                    surroundings::in_code(self.shared(), writer.figures, &name)?
                } else {
                    surroundings::in_prose(&source.text, span.clone(), self.words.also.as_ref())
                };
                source.text.replace_range(span, &stand_in(blanks.len()));
                blanks.push(self.blank(writer, unplaced.remove(index), in_code, surroundings)?);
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

    fn blank(
        &self,
        writer: Writer,
        name: &Text,
        case_sensitive: bool,
        surroundings: Surroundings,
    ) -> Result<Blank> {
        let facts = &self.facts.blanks[name];
        let mut mistakes = Vec::new();
        for (name, answers) in &facts.wrong {
            let explanation = self.explain(writer, &self.words.wrong[name])?;
            mistakes.push(Mistake { answers: answers.clone(), explanation });
        }
        let blank = Blank { accept: facts.accept.clone(), case_sensitive, mistakes, surroundings };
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

/// One word to the highlighter, and one that no author writes.
fn stand_in(index: usize) -> String {
    format!("\u{e000}blank{index}\u{e000}")
}
