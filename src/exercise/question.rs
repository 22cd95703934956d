//! A question as the course builder writes it to `data/<language>/questions/<id>.json`.
//!
//! Every `prompt`, `text` and `explanation` is HTML, in which a relative link starts at the site's root.
//! [`Key::mark`] marks an answer.

use serde::Serialize;
use tsify::Tsify;

use super::measure::Measure;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Question {
    pub id: String,
    /// Names its numbers, if it can be asked with new ones. Those are in `data/<language>/variants/<id>.json`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub variant: Option<String>,
    /// With any code. Holds one [`blank_html`] for each blank of the key.
    pub prompt: String,
    /// Why the answer is right. For a choice it follows the right option's own, and may be empty.
    pub explanation: String,
    pub key: Key,
}

/// Where the field for a blank goes, in code or in prose. Blanks count from 0.
pub fn blank_html(index: usize) -> String {
    format!(r#"<span data-blank="{index}"></span>"#)
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Key {
    Choice { options: Vec<Choice> },
    Blank { blanks: Vec<Blank> },
    Predict { number: NumberKey },
    Estimate { number: NumberKey },
}

impl Key {
    pub fn number(&self) -> Option<&NumberKey> {
        if let Self::Predict { number } | Self::Estimate { number } = self { Some(number) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Choice {
    /// What progress stores, so it outlives a rewording.
    pub id: String,
    /// Inline HTML: it goes in a `<label>`.
    pub text: String,
    pub right: bool,
    pub explanation: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Blank {
    /// The first is the one shown. Spaces, a closing `()` or `:`, and `1.0` for `1` need no entry.
    pub accept: Vec<String>,
    pub case_sensitive: bool,
    pub mistakes: Vec<Mistake>,
    pub surroundings: Surroundings,
}

/// What stands round a blank. An answer may repeat it, and it decides which brackets are needed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Surroundings {
    /// In code, the blank's line up to the blank.
    pub before: String,
    /// In code, the rest of the line.
    pub after: String,
    /// In code, whether `+`, `*` and `/` are those of real numbers, and so may be rearranged.
    pub arithmetic: bool,
    /// In prose, the words that may come before or after the answer, between spaces: `HTTP status`.
    pub words: String,
}

/// Wrong answers to a blank that come from one belief.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Mistake {
    pub answers: Vec<String>,
    pub explanation: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct NumberKey {
    pub value: f64,
    /// What is shown after the number, in the page's language. It may be empty.
    pub unit: String,
    pub measure: Measure,
    /// How far off an answer may be, as a share of the value: 0.05 is 5%, and 0 is exact.
    pub tolerance: f64,
    pub slips: Vec<Slip>,
}

/// A wrong number that a known error leads to, in the key's unit.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Slip {
    pub value: f64,
    pub explanation: String,
}
