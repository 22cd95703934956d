//! A lesson's part of the summary. The limits keep the whole course to one printed page.

use serde::{Deserialize, Serialize};

use super::format::Text;
use super::markdown::{Writer, parse, plain};
use super::source::{Result, Source};

const MOST_FORMULAS: usize = 3;
const MOST_WORDS: usize = 35;
const MOST_TRANSLATED_WORDS: usize = 46;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecapWords {
    #[serde(default)]
    formulas: Vec<Text>,
    rule: Text,
}

#[derive(Serialize)]
pub struct Recap {
    /// Plain text.
    pub formulas: Vec<String>,
    rule: String,
}

impl RecapWords {
    pub fn write(&self, file: &Source, writer: Writer) -> Result<Recap> {
        if let Some(extra) = self.formulas.get(MOST_FORMULAS) {
            return Err(file.place(extra).error(format!("a recap has at most {MOST_FORMULAS} formulas")));
        }
        let rule = file.words(&self.rule)?;
        let words = plain(&parse(&writer.fill(&rule)?)).split_whitespace().count();
        let most = if writer.language.is_default() { MOST_WORDS } else { MOST_TRANSLATED_WORDS };
        if words > most {
            return Err(rule.start.error(format!("the rule has {words} words, and may have {most}")));
        }
        let formulas = self.formulas.iter().map(|formula| Ok(writer.fill(&file.words(formula)?)?.text));
        Ok(Recap { formulas: formulas.collect::<Result<_>>()?, rule: writer.inline(&rule)? })
    }
}
