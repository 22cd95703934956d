//! Storage that a test can fill, deny and damage.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use goodput::exercise::entry::Entry;
use goodput::exercise::store::{Fault, Store};

/// An entry that cannot be read is its fault and its text.
type Held = Result<Entry, (Fault, String)>;

#[derive(Default)]
pub struct Browser {
    pub entries: RefCell<BTreeMap<String, Held>>,
    pub denied: bool,
    /// Then only a write that frees room, or takes none, succeeds.
    pub full: Cell<bool>,
}

impl Store for &Browser {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        if self.denied { Err(Fault::Denied) } else { Ok(self.entries.borrow().keys().cloned().collect()) }
    }

    fn read(&self, key: &str) -> Result<Option<Entry>, Fault> {
        if self.denied {
            return Err(Fault::Denied);
        }
        self.entries.borrow().get(key).cloned().transpose().map_err(|(fault, _)| fault)
    }

    fn write(&mut self, key: &str, entry: Option<&Entry>) -> Result<(), Fault> {
        let room = self.read(key).ok().flatten().map(|held| held.text.len());
        match entry {
            _ if self.denied => return Err(Fault::Denied),
            Some(entry) if self.full.get() && Some(entry.text.len()) > room => return Err(Fault::Full),
            Some(entry) => self.entries.borrow_mut().insert(key.to_owned(), Ok(entry.clone())),
            None => self.entries.borrow_mut().remove(key),
        };
        Ok(())
    }

    fn damaged(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key)?.clone().err().map(|(_, text)| text)
    }
}
