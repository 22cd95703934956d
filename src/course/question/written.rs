//! A finished question, as its data and its page hold it.

use serde::Serialize;

use crate::exercise::argument::{ArgumentQuestion, CaseQuestion};
use crate::exercise::question::{Key, Question};

const KEYED_MINUTES: u32 = 1;
const ARGUMENT_MINUTES: u32 = 4;
/// For reading a case, its rubric and its model answer.
const CASE_EXTRA_MINUTES: u32 = 3;

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Written {
    /// Answered in one step, and marked by its key.
    Keyed(Question),
    Argument(Box<ArgumentQuestion>),
    Case(CaseQuestion),
}

impl Written {
    pub fn keyed(&self) -> Option<&Question> {
        if let Self::Keyed(question) = self { Some(question) } else { None }
    }

    pub fn minutes(&self) -> f64 {
        f64::from(match self {
            Self::Keyed(_) => KEYED_MINUTES,
            Self::Argument(_) => ARGUMENT_MINUTES,
            Self::Case(case) => case.minutes + CASE_EXTRA_MINUTES,
        })
    }
}

/// What a page shows of a question until its element loads.
#[derive(Serialize)]
pub struct Printed {
    id: String,
    kind: &'static str,
    prompt: String,
    options: Vec<String>,
    explanation: String,
}

impl Printed {
    pub fn new(Question { id, prompt, mut explanation, key, .. }: Question) -> Self {
        let kind = match key {
            Key::Choice { .. } => "choice",
            Key::Blank { .. } => "blank",
            Key::Predict { .. } => "predict",
            Key::Estimate { .. } => "estimate",
        };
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
