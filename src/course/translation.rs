//! Holds each language to what the lesson defines.

use super::format::{Table, Text};
use super::source::{Result, Source, unknown};

/// Gives each name its words. A name without words is an error, and so are words without a name.
pub fn pair<'a, T>(
    kind: &str,
    names: impl IntoIterator<Item = &'a Text>,
    names_file: &Source,
    words: &'a Table<T>,
    words_file: &Source,
) -> Result<Vec<(&'a Text, &'a T)>> {
    let names: Vec<_> = names.into_iter().collect();
    if let Some(stray) = words.keys().find(|name| !names.contains(name)) {
        return Err(words_file.place(stray).error(unknown(kind, stray.get_ref(), &names)));
    }
    let with_words = |name: &'a Text| {
        let missing = format!("the {kind} `{name}` has no words in {}", words_file.start.file.display());
        Ok((name, words.get(name).ok_or_else(|| names_file.place(name).error(missing))?))
    };
    names.into_iter().map(with_words).collect()
}
