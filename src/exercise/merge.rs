//! Merging a file into a browser's progress. Each rule picks the greater of two entries by a fixed order, so
//! neither the order of imports nor their number matters.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::progress::{Entry, Fault};
use super::progress_file::{ProgressFile, Stored, beside, read_entry, write_entry};
use crate::message::Message;

/// A store's entries as text, whether or not they can be read.
pub trait RawStore {
    fn all(&self) -> Result<Stored, Fault>;
    /// `None` removes the entry.
    fn put(&mut self, key: &str, json: Option<&str>) -> Result<(), Fault>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Imported {
    pub name: String,
    /// One for each kind of change. Empty if the file held nothing new.
    pub changes: Vec<Message>,
}

/// Changes all that the file calls for, or nothing.
pub fn import(store: &mut impl RawStore, bytes: &[u8]) -> Result<Imported, Message> {
    let ProgressFile { name, entries, .. } = ProgressFile::read(bytes)?;
    Ok(Imported { name, changes: merge(store, entries).map_err(refusal)? })
}

/// Makes `text` the draft of an item, and sets aside the draft that it replaces.
pub fn restore_draft(store: &mut impl RawStore, id: &str, text: &str, now: f64) -> Result<(), Message> {
    let key = format!("draft/{id}");
    let current = store.all().map_err(refusal)?.get(&key).and_then(|json| read_entry(json).ok());
    // The other device's clock may be ahead.
    let at = current.map_or(now, |current| now.max(current.at + 1.0));
    merge(store, [(key, Entry { at, text: text.to_owned(), right: None })].into()).map(drop).map_err(refusal)
}

pub fn refusal(fault: Fault) -> Message {
    Message::new(if fault == Fault::Full { "transfer-full" } else { "transfer-denied" })
}

pub fn merge(store: &mut impl RawStore, offered: BTreeMap<String, Entry>) -> Result<Vec<Message>, Fault> {
    let stored = store.all()?;
    let before = ProgressFile::of(&stored, "", 0.0).entries;
    let mut after = before.clone();
    for (key, entry) in offered {
        if stored.contains_key(&key) && !before.contains_key(&key) {
            // What is there cannot be read, and stays untouched.
            set_aside(&mut after, &key, entry);
        } else if let Some(loser) = offer(&mut after, &key, entry)
            && is_work(&key, &loser)
        {
            set_aside(&mut after, &key, loser);
        }
    }
    let mut changed: Vec<_> = after.iter().filter(|(key, entry)| before.get(*key) != Some(entry)).collect();
    // A draft is copied before it is replaced, in case the tab closes between the two.
    changed.sort_by_key(|(key, _)| !key.starts_with("kept/"));
    for (done, (key, entry)) in changed.iter().enumerate() {
        if let Err(fault) = store.put(key, Some(&write_entry(entry))) {
            // Backwards, so that each step returns to a state that is known to fit.
            for (key, _) in changed[..done].iter().rev() {
                store.put(key, stored.get(*key).map(String::as_str))?;
            }
            return Err(fault);
        }
    }
    Ok(summary(&changed, &before, &after))
}

/// Whether it is a draft that the learner wrote. One named `revealed` only notes whose answer was shown.
fn is_work(key: &str, entry: &Entry) -> bool {
    let is_note = key.split('/').nth(3) == Some("revealed");
    kind(key) == "draft" && !is_note && !entry.text.is_empty()
}

/// Leaves the winner under the key, and returns the loser if there is one.
fn offer(entries: &mut BTreeMap<String, Entry>, key: &str, offered: Entry) -> Option<Entry> {
    match entries.get(key) {
        Some(held) if *held == offered => None,
        Some(held) if !beats(key, &offered, held) => Some(offered),
        _ => entries.insert(key.to_owned(), offered),
    }
}

fn set_aside(entries: &mut BTreeMap<String, Entry>, key: &str, entry: Entry) {
    offer(entries, &beside("kept", key, &entry.text), entry);
}

fn beats(key: &str, one: &Entry, other: &Entry) -> bool {
    let newer = one.at.total_cmp(&other.at);
    let order = match kind(key) {
        "first" | "revealed" => newer.reverse(),
        // A removal wins whatever the two clocks say.
        "flag" => one.text.is_empty().cmp(&other.text.is_empty()).then(newer),
        _ => newer,
    };
    order.then_with(|| (&one.text, one.right).cmp(&(&other.text, other.right))).is_gt()
}

fn kind(key: &str) -> &str {
    key.split_once('/').map_or(key, |(kind, _)| kind)
}

fn summary(
    changed: &[(&String, &Entry)],
    before: &BTreeMap<String, Entry>,
    after: &BTreeMap<String, Entry>,
) -> Vec<Message> {
    let mut subjects: Vec<_> = changed
        .iter()
        .filter_map(|(key, entry)| {
            let (kind, rest) = key.split_once('/').unwrap_or((key, ""));
            let is_in_use = || {
                let current = rest.rsplit_once('/').and_then(|(key, _)| after.get(key));
                current.is_some_and(|current| current.text == entry.text)
            };
            Some(match kind {
                "first" | "latest" | "revealed" => {
                    (0, "imported-results", rest.split_once("/hint/").map_or(rest, |(item, _)| item))
                }
                "draft" => (1, "imported-drafts", rest),
                "kept" if is_in_use() => return None,
                "kept" if rest.starts_with("draft/") => (2, "imported-set-aside", rest),
                "flag" if !entry.text.is_empty() => (3, "imported-flags", rest),
                "flag" if before.get(*key).is_some_and(|flag| !flag.text.is_empty()) => {
                    (4, "imported-removals", rest)
                }
                "flag" => return None,
                "depth" | "place" => (5, "imported-place", ""),
                _ => (6, "imported-unused", key.as_str()),
            })
        })
        .collect();
    subjects.sort_unstable();
    subjects.dedup();
    subjects
        .chunk_by(|a, b| a.0 == b.0)
        .map(|same| Message::new(same[0].1).with("count", same.len()))
        .collect()
}
