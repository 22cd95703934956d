use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use goodput::exercise::progress::{Attempt, Depth, Entry, Fault, Progress, Store};

use crate::test;

#[derive(Default)]
struct Browser {
    entries: RefCell<BTreeMap<String, Result<Entry, Fault>>>,
    denied: bool,
    full: Cell<bool>,
}

impl Store for &Browser {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        if self.denied { Err(Fault::Denied) } else { Ok(self.entries.borrow().keys().cloned().collect()) }
    }

    fn read(&self, key: &str) -> Result<Option<Entry>, Fault> {
        if self.denied { Err(Fault::Denied) } else { self.entries.borrow().get(key).cloned().transpose() }
    }

    fn write(&mut self, key: &str, entry: &Entry) -> Result<(), Fault> {
        if self.full.get() {
            return Err(Fault::Full);
        }
        self.entries.borrow_mut().insert(key.to_owned(), Ok(entry.clone()));
        Ok(())
    }
}

fn problem(progress: &Progress<&Browser>) -> Option<&'static str> {
    progress.problem().map(|message| message.id)
}

#[test]
fn the_first_try_and_the_latest_survive_a_reload() {
    let browser = Browser::default();
    let mut progress = Progress::open(&browser);
    assert_eq!(progress.item("question/a"), None);
    progress.record("question/a", false, "100", 1.0);
    progress.record("question/a", false, "150", 2.0);
    progress.record("question/a", true, "200", 3.0);
    progress.set_depth(Depth::Complex, 4.0);
    progress.set_place("rate-limiters.html#gcra", 5.0);

    let reloaded = Progress::open(&browser);
    let item = reloaded.item("question/a").unwrap();
    assert_eq!(item.first, Attempt { right: false, given: "100".to_owned(), at: 1.0 });
    assert_eq!(item.latest, Attempt { right: true, given: "200".to_owned(), at: 3.0 });
    assert!(!item.revealed);
    assert_eq!(reloaded.depth(), Some(Depth::Complex));
    assert_eq!(reloaded.place().as_deref(), Some("rate-limiters.html#gcra"));
    assert_eq!(problem(&reloaded), None);
}

#[test]
fn two_tabs_add_to_each_others_work() {
    let browser = Browser::default();
    let (mut one, mut other) = (Progress::open(&browser), Progress::open(&browser));
    one.record("question/a", false, "100", 1.0);
    other.save_draft("challenge/b", "code", 2.0);
    other.record("question/a", true, "200", 3.0);
    one.reveal("question/a", 4.0);

    let item = other.item("question/a").unwrap();
    assert_eq!((item.first.right, item.latest.right, item.revealed), (false, true, true));
    assert_eq!(one.draft("challenge/b").as_deref(), Some("code"));
}

#[test]
fn with_storage_denied_work_is_kept_in_memory() {
    let browser = Browser { denied: true, ..Browser::default() };
    let mut progress = Progress::open(&browser);
    assert_eq!(problem(&progress), Some("progress-denied"));
    progress.record("question/a", false, "100", 1.0);
    progress.record("question/a", true, "200", 2.0);
    let item = progress.item("question/a").unwrap();
    assert_eq!((item.first.right, item.latest.right), (false, true));
}

#[test]
fn what_did_not_fit_is_saved_once_there_is_room_unless_another_tab_got_there_first() {
    let browser = Browser::default();
    let mut progress = Progress::open(&browser);
    browser.full.set(true);
    progress.save_draft("question/a", "mine", 1.0);
    progress.save_draft("question/b", "mine", 2.0);
    assert_eq!(progress.draft("question/a").as_deref(), Some("mine"));
    assert_eq!(problem(&progress), Some("progress-full"));

    browser.full.set(false);
    Progress::open(&browser).save_draft("question/b", "theirs", 3.0);
    progress.set_depth(Depth::Simple, 4.0);
    assert_eq!(problem(&progress), None);
    let reloaded = Progress::open(&browser);
    assert_eq!(reloaded.draft("question/a").as_deref(), Some("mine"));
    assert_eq!(reloaded.draft("question/b").as_deref(), Some("theirs"));
}

#[test]
fn a_damaged_or_newer_entry_is_kept_and_costs_only_itself() {
    for (fault, message) in [(Fault::Unreadable, "progress-unreadable"), (Fault::Newer, "progress-newer")] {
        let browser = Browser::default();
        browser.entries.borrow_mut().insert("draft/question/a".to_owned(), Err(fault));
        let mut progress = Progress::open(&browser);
        assert_eq!(problem(&progress), Some(message));
        progress.save_draft("question/a", "in memory", 1.0);
        progress.save_draft("question/b", "saved", 2.0);

        assert_eq!(progress.draft("question/a").as_deref(), Some("in memory"));
        assert_eq!(browser.entries.borrow()["draft/question/a"], Err(fault));
        assert_eq!(Progress::open(&browser).draft("question/b").as_deref(), Some("saved"));
    }
}
