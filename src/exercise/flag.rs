//! A learner's note that something is wrong or unclear, with what an author needs to reopen it.

use serde::Serialize;
use tsify::Tsify;

use super::entry::Entry;

pub(super) const PREFIX: &str = "flag/";

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Flag {
    /// Tells it from every other flag, on any device.
    pub id: String,
    pub at: f64,
    /// `passage/retries/jitter`, `question/drain`, `lab/herd` or `challenge/token-bucket`.
    pub item: String,
    pub language: String,
    /// From the site's root. Its fragment holds the seed and the settings.
    pub link: String,
    pub title: String,
    pub note: String,
}

impl Flag {
    /// Nothing, if the entry is not a flag or the flag has been removed.
    pub fn read(key: &str, entry: &Entry) -> Option<Self> {
        let id = key.strip_prefix(PREFIX)?.to_owned();
        let mut lines = entry.text.splitn(5, '\n').map(str::to_owned);
        let mut line = || lines.next();
        Some(Self {
            id,
            at: entry.at,
            item: line()?,
            language: line()?,
            link: line()?,
            title: line()?,
            note: line()?,
        })
    }
}

/// One field a line. The note comes last, since it alone may have several.
pub(super) fn text(about: [&str; 4], note: &str) -> String {
    let mut text = String::new();
    for field in about {
        text.extend(field.chars().map(|letter| if letter == '\n' { ' ' } else { letter }));
        text.push('\n');
    }
    text + note
}
