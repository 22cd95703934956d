//! A lesson's part of the summary. The limits keep the whole course to one printed page.

use serde::Serialize;

use super::format::RecapWords;
use super::markdown::{Writer, parse, plain};
use super::source::{Result, Source};

const MOST_FORMULAS: usize = 3;
const MOST_WORDS: usize = 35;
const MOST_TRANSLATED_WORDS: usize = 46;

#[derive(Serialize)]
pub struct Recap {
    /// Plain text.
    pub formulas: Vec<String>,
    rule: String,
}

impl Recap {
    pub fn write(words: &RecapWords, file: &Source, writer: Writer) -> Result<Self> {
        if let Some(extra) = words.formulas.get(MOST_FORMULAS) {
            return Err(file.place(extra).error(format!("a recap has at most {MOST_FORMULAS} formulas")));
        }
        let rule = file.words(&words.rule)?;
        let length = plain(&parse(&writer.fill(&rule)?)).split_whitespace().count();
        let most = if writer.language.is_default() { MOST_WORDS } else { MOST_TRANSLATED_WORDS };
        if length > most {
            return Err(rule.start.error(format!("the rule has {length} words, and may have {most}")));
        }
        let formulas = words.formulas.iter().map(|formula| Ok(writer.fill(&file.words(formula)?)?.text));
        Ok(Self { formulas: formulas.collect::<Result<_>>()?, rule: writer.inline(&rule)? })
    }
}
