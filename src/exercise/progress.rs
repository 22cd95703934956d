//! What a learner has done. Each fact is an entry of its own and nothing is cached, so two tabs cannot
//! overwrite each other's work, and a damaged entry costs only itself. The format is in `docs/progress.md`.

use serde::Serialize;
use tsify::Tsify;

use super::flag::{self, Flag};
use crate::message::Message;

/// The version of the stored format, written in every entry.
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// In ms since 1970.
    pub at: f64,
    pub text: String,
    /// Only an attempt has it.
    pub right: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Denied,
    Full,
    Unreadable,
    Newer,
}

/// Where entries are kept.
pub trait Store {
    fn keys(&self) -> Result<Vec<String>, Fault>;
    fn read(&self, key: &str) -> Result<Option<Entry>, Fault>;
    fn write(&mut self, key: &str, entry: &Entry) -> Result<(), Fault>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Attempt {
    pub right: bool,
    pub given: String,
    pub at: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Item {
    pub first: Attempt,
    pub latest: Attempt,
    /// Whether the learner has asked for the answer.
    pub revealed: bool,
}

/// A draft that gave way to a newer one in an import.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct KeptDraft {
    pub id: String,
    pub text: String,
    pub at: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Depth {
    Simple,
    Medium,
    Complex,
}

impl Depth {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Simple, Self::Medium, Self::Complex].into_iter().find(|depth| depth.name() == name)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Simple => "simple",
            Self::Medium => "medium",
            Self::Complex => "complex",
        }
    }
}

struct Unsaved {
    key: String,
    entry: Entry,
    /// What the store held at the time. If that changes, another tab has been there since.
    replaces: Result<Option<Entry>, Fault>,
    fault: Fault,
}

pub struct Progress<S> {
    store: S,
    unsaved: Vec<Unsaved>,
    fault_on_opening: Option<Fault>,
}

impl<S: Store> Progress<S> {
    pub fn open(store: S) -> Self {
        let fault_on_opening = match store.keys() {
            Ok(keys) => keys.iter().find_map(|key| store.read(key).err()),
            Err(fault) => Some(fault),
        };
        Self { store, unsaved: Vec::new(), fault_on_opening }
    }

    pub fn item(&self, id: &str) -> Option<Item> {
        let attempt = |kind| {
            let Entry { at, text, right } = self.get(&key(kind, id))?;
            Some(Attempt { right: right?, given: text, at })
        };
        let first = attempt("first");
        let latest = attempt("latest");
        Some(Item {
            first: first.clone().or_else(|| latest.clone())?,
            latest: latest.or(first)?,
            revealed: self.get(&key("revealed", id)).is_some(),
        })
    }

    pub fn record(&mut self, id: &str, right: bool, given: &str, at: f64) {
        if self.get(&key("first", id)).is_none() {
            self.set(key("first", id), given, Some(right), at);
        }
        self.set(key("latest", id), given, Some(right), at);
    }

    pub fn reveal(&mut self, id: &str, at: f64) {
        self.set(key("revealed", id), "", None, at);
    }

    /// The parts of an item that were revealed, such as a challenge's hints, each by what follows `id/`.
    pub fn revealed_parts(&self, id: &str) -> Vec<String> {
        self.keys_under(&(key("revealed", id) + "/"))
    }

    /// The id of every item, and every part of one, that was revealed.
    pub(super) fn revealed(&self) -> Vec<String> {
        self.keys_under("revealed/")
    }

    pub fn draft(&self, id: &str) -> Option<String> {
        self.get(&key("draft", id)).map(|entry| entry.text)
    }

    pub fn save_draft(&mut self, id: &str, text: &str, at: f64) {
        self.set(key("draft", id), text, None, at);
    }

    pub fn depth(&self) -> Option<Depth> {
        Depth::named(&self.get("depth")?.text)
    }

    pub fn set_depth(&mut self, depth: Depth, at: f64) {
        self.set("depth".to_owned(), depth.name(), None, at);
    }

    pub fn place(&self) -> Option<String> {
        self.get("place").map(|entry| entry.text)
    }

    pub fn set_place(&mut self, place: &str, at: f64) {
        self.set("place".to_owned(), place, None, at);
    }

    /// `about` is the item, the language, the link and the title.
    pub fn add_flag(&mut self, id: &str, about: [&str; 4], note: &str, at: f64) {
        self.set(flag::PREFIX.to_owned() + id, &flag::text(about, note), None, at);
    }

    /// Leaves an empty entry, so that an older export cannot bring the flag back.
    pub fn remove_flag(&mut self, id: &str, at: f64) {
        self.set(flag::PREFIX.to_owned() + id, "", None, at);
    }

    pub fn is_flag_saved(&self, id: &str) -> bool {
        !self.unsaved.iter().any(|unsaved| unsaved.key.strip_prefix(flag::PREFIX) == Some(id))
    }

    pub fn flags(&self) -> Vec<Flag> {
        self.keys().iter().filter_map(|key| Flag::read(key, &self.get(key)?)).collect()
    }

    /// Those that differ from their item's draft.
    pub fn kept_drafts(&self) -> Vec<KeptDraft> {
        let kept = |key: &String| {
            let (id, _hash) = key.strip_prefix("kept/draft/")?.rsplit_once('/')?;
            let Entry { at, text, .. } = self.get(key)?;
            (self.draft(id).as_ref() != Some(&text)).then(|| KeptDraft { id: id.to_owned(), text, at })
        };
        self.keys().iter().filter_map(kept).collect()
    }

    /// Why some work is not saved, or could not be loaded.
    pub fn problem(&self) -> Option<Message> {
        let fault = self.unsaved.last().map(|unsaved| unsaved.fault).or(self.fault_on_opening)?;
        Some(Message::new(match fault {
            Fault::Denied => "progress-denied",
            Fault::Full => "progress-full",
            Fault::Unreadable => "progress-unreadable",
            Fault::Newer => "progress-newer",
        }))
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys().unwrap_or_default();
        for Unsaved { key, .. } in &self.unsaved {
            if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys
    }

    fn keys_under(&self, prefix: &str) -> Vec<String> {
        self.keys().iter().filter_map(|key| key.strip_prefix(prefix).map(str::to_owned)).collect()
    }

    fn get(&self, key: &str) -> Option<Entry> {
        match self.unsaved.iter().find(|unsaved| unsaved.key == key) {
            Some(unsaved) => Some(unsaved.entry.clone()),
            None => self.store.read(key).ok().flatten(),
        }
    }

    /// Also tries again whatever could not be saved before, since there may be room now.
    fn set(&mut self, key: String, text: &str, right: Option<bool>, at: f64) {
        let entry = Entry { at, text: text.to_owned(), right };
        let change = Unsaved { replaces: self.store.read(&key), key, entry, fault: Fault::Full };
        for earlier in std::mem::take(&mut self.unsaved) {
            if earlier.key != change.key {
                self.save(earlier);
            }
        }
        self.save(change);
    }

    fn save(&mut self, change: Unsaved) {
        let stored = self.store.read(&change.key);
        if stored.is_ok() && stored != change.replaces && stored != Ok(None) {
            return;
        }
        if let Err(fault) = stored.and_then(|_| self.store.write(&change.key, &change.entry)) {
            self.unsaved.push(Unsaved { fault, ..change });
        }
    }
}

fn key(kind: &str, id: &str) -> String {
    [kind, id].join("/")
}
