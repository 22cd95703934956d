//! The terms that `term:` links explain. English decides which there are, and where each is taught.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::figures::Figures;
use super::format::{LessonFacts, Table, Text};
use super::language::{DEFAULT, Language};
use super::links::{GLOSSARY_PAGE, Links};
use super::markdown::Writer;
use super::source::{Result, Source, check_name};
use super::translation::pair;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TermWords {
    term: Text,
    definition: Text,
    see: Option<Text>,
}

#[derive(Serialize)]
pub struct Term {
    pub id: String,
    term: String,
    letter: String,
    definition: String,
    see: Option<String>,
}

/// In the alphabetical order of the language.
pub fn terms(folder: &Path, language: &Language, links: &Links) -> Result<Vec<Term>> {
    let original_file = Source::read(&folder.join(format!("{DEFAULT}.toml")))?;
    let file = Source::read(&folder.join(format!("{}.toml", language.tag)))?;
    let originals: Table<TermWords> = original_file.toml()?;
    let translated: Table<TermWords> = file.toml()?;
    let facts = LessonFacts::default();
    let figures = &Figures::checked(&facts, &file)?;
    let writer = Writer { language, figures, runs: &facts.runs, links, page: GLOSSARY_PAGE, link_prefix: "" };

    let mut terms = Vec::new();
    for (id, words) in pair("term", originals.keys(), &original_file, &translated, &file)? {
        check_name(id.get_ref(), &original_file.place(id))?;
        let see = originals[id].see.as_ref();
        if let Some(other) = words.see.as_ref().filter(|own| Some(*own) != see) {
            return Err(file.place(other).error(format!("`see` comes from {DEFAULT}.toml: leave it out")));
        }
        let resolve =
            |see: &Text| links.resolve(see.get_ref(), GLOSSARY_PAGE, &facts.runs, original_file.place(see));
        let term = file.words(&words.term)?.text;
        terms.push(Term {
            id: id.get_ref().clone(),
            letter: sort_key(&term).chars().take(1).collect(),
            definition: writer.inline(&file.words(&words.definition)?)?,
            see: see.map(resolve).transpose()?,
            term,
        });
    }
    terms.sort_by_cached_key(|entry| sort_key(&entry.term));
    Ok(terms)
}

/// Capitals without accents, so that "Índice" stands under I.
fn sort_key(term: &str) -> String {
    const ACCENTED: [&str; 7] = ["AÁÀÂÃÄ", "CÇ", "EÉÈÊË", "IÍÌÎÏ", "NÑ", "OÓÒÔÕÖ", "UÚÙÛÜ"];
    let bare =
        |letter| ACCENTED.iter().find(|forms| forms.contains(letter)).and_then(|forms| forms.chars().next());
    term.trim().to_uppercase().chars().map(|letter| bare(letter).unwrap_or(letter)).collect()
}
