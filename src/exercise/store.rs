//! The one rule by which a tab changes stored progress: write only the entry that the learner just changed, merge
//! what others wrote, and set aside whatever is replaced. Nothing that is stored is cached, so no tab is ever stale.

use super::entry::{Entry, UNDO_SUFFIX, kept_key, kind, wrapped};

/// How many earlier versions of one draft are kept. Setting aside one more drops the oldest.
pub const MOST_KEPT: usize = 20;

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
    /// `None` removes the entry.
    fn write(&mut self, key: &str, entry: Option<&Entry>) -> Result<(), Fault>;
    /// What is stored under a key that cannot be read.
    fn damaged(&self, _key: &str) -> Option<String> {
        None
    }
}

struct Unsaved {
    key: String,
    entry: Entry,
    /// The stored entry that this one has taken into account. Any other is another tab's.
    over: Option<Entry>,
    fault: Fault,
    is_carried: bool,
}

impl Unsaved {
    fn new(key: String, entry: Entry, over: Option<Entry>) -> Self {
        Self { key, entry, over, fault: Fault::Full, is_carried: false }
    }
}

/// A store as one tab sees it: with that tab's changes on top, for as long as they cannot be saved.
pub(super) struct TabStore<S> {
    shared: S,
    /// The tab's own storage, which carries unsaved changes to its next page.
    carrier: Option<S>,
    /// In the order in which they were made.
    unsaved: Vec<Unsaved>,
    unreadable: Option<Fault>,
}

impl<S: Store> TabStore<S> {
    pub fn open(shared: S, carrier: Option<S>) -> Self {
        let mut store = Self { unreadable: first_fault(&shared), shared, carrier, unsaved: Vec::new() };
        store.settle();
        store
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.shared.keys().unwrap_or_default();
        for Unsaved { key, .. } in &self.unsaved {
            if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys
    }

    pub fn get(&self, key: &str) -> Option<Entry> {
        match self.unsaved.iter().find(|unsaved| unsaved.key == key) {
            Some(unsaved) => Some(unsaved.entry.clone()),
            None => self.shared.read(key).ok().flatten(),
        }
    }

    /// A draft that is there is set aside first, unless its text is `spent`.
    pub fn set(&mut self, key: &str, mut entry: Entry, spent: Option<&str>) {
        self.settle();
        if let Some(held) = self.get(key) {
            // What the learner does now must win a later merge, even over a clock that is ahead.
            if entry.at <= held.at && !matches!(kind(key), "first" | "revealed") {
                entry.at = held.at + 1.0;
            }
            if held.text != entry.text && spent != Some(&held.text) {
                self.set_aside(key, held);
            }
        }
        self.queue(key.to_owned(), entry);
        self.settle();
    }

    /// Saves whatever now can be: there may be room, or another tab may have been there since.
    pub fn settle(&mut self) {
        self.take_up_carried();
        while !self.unsaved.is_empty() && self.save_all() {}
    }

    /// Why the latest work is not saved, or why some could not be loaded.
    pub fn fault(&self) -> Option<Fault> {
        self.unsaved
            .iter()
            .rfind(|unsaved| kind(&unsaved.key) != "kept")
            .map(|unsaved| unsaved.fault)
            .or(self.unreadable)
    }

    pub fn is_saved(&self, key: &str) -> bool {
        self.unsaved.iter().all(|unsaved| unsaved.key != key)
    }

    /// For each change that is not saved: its key, and whether the tab's next page will have it.
    pub fn unsaved(&self) -> impl Iterator<Item = (&str, bool)> {
        self.unsaved.iter().map(|unsaved| (unsaved.key.as_str(), unsaved.is_carried))
    }

    fn queue(&mut self, key: String, entry: Entry) {
        let over = match self.unsaved.iter().position(|unsaved| unsaved.key == key) {
            Some(earlier) => self.unsaved.remove(earlier).over,
            None => self.shared.read(&key).ok().flatten(),
        };
        self.unsaved.push(Unsaved::new(key, entry, over));
    }

    fn set_aside(&mut self, key: &str, entry: Entry) {
        if !entry.is_work(key) {
            return;
        }
        let place = kept_key(key, &entry.text);
        // What Undo holds is a later copy, which should neither date a version anew nor bring back a deleted one.
        let is_news = |kept: Entry| entry.beats(&kept, &place) && !key.ends_with(UNDO_SUFFIX);
        if self.get(&place).is_none_or(is_news) {
            self.drop_oldest_beside(&place);
            self.queue(place, entry);
        }
    }

    fn drop_oldest_beside(&mut self, place: &str) {
        let is_beside = |key: &String| key != place && folder_of(key) == folder_of(place);
        let mut count = 0;
        let mut oldest: Option<(String, f64)> = None;
        for key in self.shared.keys().unwrap_or_default().into_iter().filter(is_beside) {
            let Some(Entry { at, .. }) = self.get(&key).filter(|kept| !kept.text.is_empty()) else {
                continue;
            };
            count += 1;
            if oldest.as_ref().is_none_or(|(_, earliest)| at < *earliest) {
                oldest = Some((key, at));
            }
        }
        if let Some((key, _)) = oldest.filter(|_| count >= MOST_KEPT) {
            // If this fails, the history is only longer.
            let _ = self.shared.write(&key, None);
        }
    }

    /// An earlier page of this tab may have left changes, and so may a later one if Back has brought this one out of the cache.
    fn take_up_carried(&mut self) {
        let keys = self.carrier.as_ref().and_then(|carrier| carrier.keys().ok());
        for key in keys.unwrap_or_default() {
            let Some(Ok(Some(entry))) = self.carrier.as_ref().map(|carrier| carrier.read(&key)) else {
                continue;
            };
            if let Some(index) = self.unsaved.iter().position(|unsaved| unsaved.key == key) {
                if !entry.beats(&self.unsaved[index].entry, &key) {
                    continue;
                }
                let overtaken = self.unsaved.remove(index);
                self.set_aside(&key, overtaken.entry);
            }
            self.unsaved.push(Unsaved { is_carried: true, ..Unsaved::new(key, entry, None) });
        }
    }

    /// Tells whether anything came of it, so that another pass is worth making.
    fn save_all(&mut self) -> bool {
        let mut has_moved = false;
        let keys: Vec<_> = self.unsaved.iter().map(|unsaved| unsaved.key.clone()).collect();
        for key in keys {
            let Some(index) = self.unsaved.iter().position(|unsaved| unsaved.key == key) else { continue };
            let change = self.unsaved.remove(index);
            has_moved |= self.save(change);
        }
        has_moved
    }

    fn save(&mut self, mut change: Unsaved) -> bool {
        let key = change.key.clone();
        if let Ok(Some(theirs)) = self.shared.read(&key)
            && Some(&theirs) != change.over.as_ref()
        {
            let is_other_text = theirs.text != change.entry.text;
            if change.entry.beats(&theirs, &key) {
                change.over = Some(theirs.clone());
                if is_other_text {
                    self.set_aside(&key, theirs);
                }
                self.unsaved.push(change);
            } else {
                self.carry(&key, None);
                if is_other_text {
                    self.set_aside(&key, change.entry);
                }
            }
            return true;
        }
        let Err(fault) = self.write(&key, &change.entry) else {
            self.carry(&key, None);
            return true;
        };
        let is_carried = change.is_carried || self.carry(&key, Some(&change.entry));
        self.unsaved.push(Unsaved { fault, is_carried, ..change });
        false
    }

    fn write(&mut self, key: &str, entry: &Entry) -> Result<(), Fault> {
        match self.shared.read(key) {
            Err(Fault::Unreadable) => {
                let (place, copy) = wrapped(key, &self.shared.damaged(key).unwrap_or_default());
                self.shared.write(&place, Some(&copy))?;
                self.shared.write(key, Some(entry))?;
                self.unreadable = first_fault(&self.shared);
                Ok(())
            }
            Err(fault) => Err(fault),
            Ok(held) => match held.and_then(|held| self.awaited_copy(key, &held)) {
                Some(fault) => Err(fault),
                None => self.shared.write(key, Some(entry)),
            },
        }
    }

    /// Why a stored draft must stay for now: it is all that lasts of a version whose copy could not be saved.
    fn awaited_copy(&self, key: &str, held: &Entry) -> Option<Fault> {
        let place = kept_key(key, &held.text);
        let is_copy = |copy: &&Unsaved| folder_of(&copy.key) == folder_of(&place) && held.at <= copy.entry.at;
        let fault = self.unsaved.iter().find(is_copy)?.fault;
        let is_kept = matches!(self.shared.read(&place), Ok(Some(kept)) if kept.text == held.text);
        (!is_kept).then_some(fault)
    }

    fn carry(&mut self, key: &str, entry: Option<&Entry>) -> bool {
        self.carrier.as_mut().is_some_and(|carrier| carrier.write(key, entry).is_ok())
    }
}

fn first_fault(store: &impl Store) -> Option<Fault> {
    match store.keys() {
        Ok(keys) => keys.iter().find_map(|key| store.read(key).err()),
        Err(fault) => Some(fault),
    }
}

/// The versions of one draft differ only in their keys' last part.
fn folder_of(key: &str) -> &str {
    key.rsplit_once('/').map_or("", |(folder, _)| folder)
}
