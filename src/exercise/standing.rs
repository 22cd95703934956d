//! How far a learner is through a set of lessons: what a gradebook and an LMS are told.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::progress::{Entry, Fault, Progress, Store};

/// The ids of each lesson's exercises.
pub type Assignment = Vec<Vec<String>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub exercises: usize,
    /// Those whose latest attempt is right.
    pub solved: usize,
    pub solved_by_lesson: Vec<usize>,
    /// Rounded down, so that only a complete assignment has 100.
    pub percent: usize,
    pub right_first_time: usize,
    pub answers_shown: usize,
    pub hints_taken: usize,
    /// The first exercise that is not solved.
    pub next: Option<String>,
}

impl Standing {
    pub fn of(progress: &Progress<impl Store>, assignment: &Assignment) -> Self {
        let mut standing = Self::default();
        for lesson in assignment {
            let solved_before = standing.solved;
            for id in lesson {
                standing.count(progress, id);
            }
            standing.solved_by_lesson.push(standing.solved - solved_before);
        }
        standing.percent = (100 * standing.solved).checked_div(standing.exercises).unwrap_or(100);
        standing
    }

    fn count(&mut self, progress: &Progress<impl Store>, id: &str) {
        let item = progress.item(id);
        self.exercises += 1;
        if item.as_ref().is_some_and(|item| item.latest.right) {
            self.solved += 1;
        } else {
            self.next.get_or_insert_with(|| id.to_owned());
        }
        self.right_first_time += usize::from(item.as_ref().is_some_and(|item| item.first.right));
        self.answers_shown += usize::from(item.is_some_and(|item| item.revealed));
        // Asking what a mistake is called is not a hint.
        self.hints_taken +=
            progress.revealed_parts(id).iter().filter(|part| !part.ends_with("/name")).count();
    }
}

/// The entries of a file.
impl Store for BTreeMap<String, Entry> {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        Ok(BTreeMap::keys(self).cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<Entry>, Fault> {
        Ok(self.get(key).cloned())
    }

    fn write(&mut self, key: &str, entry: &Entry) -> Result<(), Fault> {
        self.insert(key.to_owned(), entry.clone());
        Ok(())
    }
}
