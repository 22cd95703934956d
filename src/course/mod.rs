//! Lessons in, checked pages out. `docs/authoring.md` describes the files.

mod argument;
mod case;
mod code;
mod data;
mod extended;
mod fairness;
mod figures;
mod format;
mod glossary;
mod language;
mod lesson;
mod links;
mod markdown;
mod measure;
mod passage;
mod paths;
mod programs;
mod questions;
mod recap;
mod site;
mod source;
mod surroundings;
mod sweep;
mod templates;
mod translation;
mod variables;
mod variants;

pub use site::Site;
pub use source::Error;
