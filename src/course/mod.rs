//! Lessons in, checked pages out. `docs/authoring.md` describes the files.

mod code;
mod figures;
mod format;
mod language;
mod lesson;
mod links;
mod markdown;
mod passage;
mod questions;
mod site;
mod source;
mod templates;
mod translation;

pub use site::Site;
pub use source::Error;
