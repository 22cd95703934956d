//! Several tabs that edit, answer, fall behind, reload and close in any order, while storage fills and is damaged.
//! Every word that is typed is new, and is typed onto what its tab shows. So no work is lost if every word can be found.

use std::collections::{BTreeMap, BTreeSet};

use goodput::exercise::progress::{Lasting, Progress};
use goodput::exercise::store::Fault;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::browser::Browser;
use crate::test;

const TABS: usize = 3;
/// Few enough that no draft's history passes its limit.
const STEPS: u32 = 60;
const DRAFTS: [&str; 2] = ["challenge/a", "lab/b"];
const QUESTION: &str = "question/c";

struct Page<'a> {
    progress: Progress<&'a Browser>,
    /// What its fields hold, which is out of date until it hears of another tab's change.
    shown: [String; 2],
}

impl<'a> Page<'a> {
    fn open(shared: &'a Browser, own: &'a Browser) -> Self {
        let mut page = Self { progress: Progress::open_in_tab(shared, own), shown: Default::default() };
        page.catch_up();
        page
    }

    fn catch_up(&mut self) {
        self.progress.catch_up();
        self.shown = DRAFTS.map(|id| self.progress.draft(id).unwrap_or_default());
    }
}

struct Model<'a> {
    shared: &'a Browser,
    own: &'a [Browser; TABS],
    pages: [Page<'a>; TABS],
    /// For each tab, the page that Back would bring out of the browser's cache.
    frozen: [Option<Page<'a>>; TABS],
    words: BTreeSet<String>,
    /// By time.
    answers: BTreeMap<u32, bool>,
}

impl Model<'_> {
    fn step(&mut self, random: &mut Pcg32, step: u32) {
        let mut below = |count: usize| random.next_u32() as usize % count;
        let tab = below(TABS);
        let draft = below(DRAFTS.len());
        let at = f64::from(step) * 1000.0;
        let word = format!("<{step}>");
        let page = &mut self.pages[tab];
        match below(16) {
            0..=3 => {
                let text = page.shown[draft].clone() + &word;
                page.progress.edit_draft(DRAFTS[draft], &page.shown[draft], &text, at);
                page.shown[draft] = text;
                self.words.insert(word);
            }
            4 => {
                page.progress.replace_draft(DRAFTS[draft], &word, "", at);
                page.shown[draft].clone_from(&word);
                self.words.insert(word);
            }
            5 => {
                page.progress.replace_draft(DRAFTS[draft], "", "", at);
                page.shown[draft].clear();
            }
            6 | 7 => {
                let right = below(2) == 0;
                page.progress.record(QUESTION, right, &word, at);
                self.answers.insert(step, right);
            }
            8 => page.catch_up(),
            9 => *page = Page::open(self.shared, &self.own[tab]),
            10 => self.frozen[tab] = Some(std::mem::replace(page, Page::open(self.shared, &self.own[tab]))),
            11 => {
                if let Some(earlier) = self.frozen[tab].take() {
                    *page = earlier;
                    page.catch_up();
                }
            }
            // With work that is not saved, the page asks first, and this learner stays.
            12 if page.progress.unsaved_work().is_none() => {
                self.own[tab].entries.borrow_mut().clear();
                self.frozen[tab] = None;
                *page = Page::open(self.shared, &self.own[tab]);
            }
            13 | 14 => self.shared.full.set(!self.shared.full.get()),
            15 if below(3) == 0 => self.damage(DRAFTS[draft]),
            _ => {}
        }
        assert_ne!(self.pages[tab].progress.unsaved_work(), Some(Lasting::Page));
    }

    fn damage(&self, id: &str) {
        if let Some(held) = self.shared.entries.borrow_mut().get_mut(&format!("draft/{id}"))
            && let Ok(entry) = held
        {
            *held = Err((Fault::Unreadable, format!("{{{}", entry.text)));
        }
    }

    /// There is room again, and each tab is looked at once more before it is closed.
    fn finish(&mut self) {
        self.shared.full.set(false);
        for (page, own) in self.pages.iter_mut().zip(self.own) {
            page.catch_up();
            assert_eq!(page.progress.unsaved_work(), None);
            assert!(own.entries.borrow().is_empty());
        }
    }
}

#[test]
fn tabs_lose_no_word_and_no_answer_in_any_order() {
    for seed in 0..300 {
        let shared = Browser::default();
        let own: [Browser; TABS] = Default::default();
        let mut model = Model {
            shared: &shared,
            own: &own,
            pages: own.each_ref().map(|own| Page::open(&shared, own)),
            frozen: Default::default(),
            words: BTreeSet::new(),
            answers: BTreeMap::new(),
        };
        let mut random = Pcg32::seed_from_u64(seed);
        for step in 1..=STEPS {
            model.step(&mut random, step);
        }
        model.finish();

        let mut next_visit = Progress::open(&shared);
        for id in DRAFTS {
            next_visit.replace_draft(id, "saved", "", 1e9);
            assert_eq!(Progress::open(&shared).draft(id).as_deref(), Some("saved"), "seed {seed}");
        }
        let found: String = next_visit.kept_drafts().into_iter().map(|kept| kept.text).collect();
        let lost: Vec<_> = model.words.iter().filter(|word| !found.contains(*word)).collect();
        assert!(lost.is_empty(), "seed {seed} lost {lost:?}");

        let given = |(step, right): (&u32, &bool)| (format!("<{step}>"), *right);
        let item = next_visit.item(QUESTION);
        let first = item.clone().map(|item| (item.first.given, item.first.right));
        let latest = item.map(|item| (item.latest.given, item.latest.right));
        assert_eq!(first, model.answers.first_key_value().map(given), "seed {seed}");
        assert_eq!(latest, model.answers.last_key_value().map(given), "seed {seed}");
    }
}
