use goodput::exercise::progress::{Attempt, Depth, Lasting, Progress};
use goodput::exercise::store::Fault;

use crate::browser::Browser;
use crate::test;

/// The earlier versions, oldest first.
fn kept(progress: &Progress<&Browser>) -> Vec<String> {
    let mut kept = progress.kept_drafts();
    kept.sort_by(|a, b| a.at.total_cmp(&b.at));
    kept.into_iter().map(|draft| draft.text).collect()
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
    assert_eq!(kept(&reloaded), ["mine"]);
}

#[test]
fn a_newer_entry_is_untouched_and_costs_only_itself() {
    let browser = Browser::default();
    let newer = Err((Fault::Newer, "later".to_owned()));
    browser.entries.borrow_mut().insert("draft/question/a".to_owned(), newer.clone());
    let mut progress = Progress::open(&browser);
    assert_eq!(problem(&progress), Some("progress-newer"));
    progress.save_draft("question/a", "in memory", 1.0);
    progress.save_draft("question/b", "saved", 2.0);

    assert_eq!(progress.draft("question/a").as_deref(), Some("in memory"));
    assert_eq!(browser.entries.borrow()["draft/question/a"], newer);
    assert_eq!(Progress::open(&browser).draft("question/b").as_deref(), Some("saved"));
}

#[test]
fn a_damaged_draft_is_set_aside_by_the_next_edit() {
    let browser = Browser::default();
    let damaged = Err((Fault::Unreadable, "{cut sh".to_owned()));
    browser.entries.borrow_mut().insert("draft/challenge/a".to_owned(), damaged);
    let mut progress = Progress::open(&browser);
    assert_eq!(problem(&progress), Some("progress-unreadable"));
    progress.save_draft("challenge/a", "new", 1.0);
    assert_eq!(problem(&progress), None);

    let reloaded = Progress::open(&browser);
    assert_eq!(reloaded.draft("challenge/a").as_deref(), Some("new"));
    let [old] = &reloaded.kept_drafts()[..] else { panic!("one draft is kept") };
    assert_eq!((old.id.as_str(), old.text.as_str(), old.is_damaged), ("challenge/a", "{cut sh", true));
}

#[test]
fn typing_leaves_no_history_but_wiping_out_does() {
    let middle = |length| format!("{}{}{}", "a".repeat(300), "b".repeat(length), "c".repeat(300));
    for (before, after, is_kept) in [
        (middle(0), middle(5000), false),
        (middle(199), middle(0), false),
        (middle(200), middle(0), true),
        ("a".repeat(39), "x".to_owned(), false),
        ("a".repeat(40), "x".to_owned(), true),
        ("a".repeat(80), "a".repeat(40), false),
    ] {
        let browser = Browser::default();
        let mut progress = Progress::open(&browser);
        progress.save_draft("challenge/a", &before, 1.0);
        progress.save_draft("challenge/a", &after, 2.0);
        assert_eq!(kept(&progress), Vec::from_iter(is_kept.then_some(before)));
    }
}

#[test]
fn the_last_twenty_versions_of_each_draft_are_kept_and_the_starter_is_not() {
    let browser = Browser::default();
    let mut progress = Progress::open(&browser);
    progress.save_draft("challenge/b", "another's", 0.0);
    progress.replace_draft("challenge/b", "starter", "starter", 1.0);
    for version in 1..=25 {
        let at = f64::from(version) * 10.0;
        progress.replace_draft("challenge/a", &version.to_string(), "starter", at);
        progress.replace_draft("challenge/a", "starter", "starter", at + 1.0);
    }
    let mut expected = vec!["another's".to_owned()];
    expected.extend((6..=25).map(|version| version.to_string()));
    assert_eq!(kept(&progress), expected);
}

#[test]
fn a_draft_is_not_replaced_until_its_copy_is_safe() {
    let browser = Browser::default();
    let mut progress = Progress::open(&browser);
    progress.save_draft("challenge/a", "hours of work", 1.0);
    browser.full.set(true);
    progress.replace_draft("challenge/a", "reset", "reset", 2.0);
    assert_eq!(progress.unsaved_work(), Some(Lasting::Page));
    assert_eq!(Progress::open(&browser).draft("challenge/a").as_deref(), Some("hours of work"));
}

#[test]
fn work_that_does_not_fit_goes_on_to_the_tabs_next_page() {
    let [browser, tab] = [(); 2].map(|()| Browser::default());
    browser.full.set(true);
    let mut progress = Progress::open_in_tab(&browser, &tab);
    progress.set_place("index.html", 1.0);
    assert_eq!(progress.unsaved_work(), None);
    progress.save_draft("challenge/a", "mine", 2.0);

    let next_page = Progress::open_in_tab(&browser, &tab);
    assert_eq!(next_page.draft("challenge/a").as_deref(), Some("mine"));
    assert_eq!(next_page.unsaved_work(), Some(Lasting::Tab));
    assert_eq!(problem(&next_page), Some("progress-only-in-tab"));
}

#[test]
fn a_version_that_never_fitted_does_not_hold_up_later_work() {
    let browser = Browser::default();
    let mut progress = Progress::open(&browser);
    progress.save_draft("challenge/a", "my own", 1.0);
    progress.replace_draft("challenge/a", "a file", "", 2.0);
    progress.replace_draft("challenge/a", "my own", "", 3.0);
    browser.full.set(true);
    progress.replace_draft("challenge/a", "a file that is too long", "", 4.0);
    progress.replace_draft("challenge/a", "my own", "", 5.0);
    progress.save_draft("challenge/a", "my ow", 6.0);
    progress.save_draft("challenge/a", "my", 7.0);
    assert_eq!(Progress::open(&browser).draft("challenge/a").as_deref(), Some("my"));
    assert_eq!(problem(&progress), None);
    assert_eq!(progress.unsaved_work(), Some(Lasting::Page));
}
