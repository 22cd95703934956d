//! How far a learner is through a set of lessons: what their own pages, a gradebook and an LMS are told.

use serde::Serialize;
use tsify::Tsify;

use super::progress::{Item, Progress};
use super::store::Store;

/// The ids of each lesson's exercises.
pub type Assignment = Vec<Vec<String>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub exercises: usize,
    pub tried: usize,
    /// Those whose latest attempt is right.
    pub solved: usize,
    pub solved_by_lesson: Vec<usize>,
    /// Rounded down, so that only a complete assignment has 100.
    pub percent: usize,
    /// A design case is recorded as right once it is done, so it counts here too.
    pub right_first_time: usize,
    /// Those to review: wrong at the first attempt, or at the latest.
    pub missed: Vec<String>,
    pub answers_shown: usize,
    pub hints_taken: usize,
    /// The first exercise that is not solved.
    pub next: Option<String>,
}

impl Standing {
    pub fn of(progress: &Progress<impl Store>, assignment: &Assignment) -> Self {
        let mut standing = Self::default();
        // Listed once: a page asks for its standing at every key press.
        let revealed = progress.revealed();
        for lesson in assignment {
            let solved_before = standing.solved;
            for id in lesson {
                standing.count(id, progress.item(id));
                standing.hints_taken += revealed.iter().filter(|part| is_hint_of(id, part)).count();
            }
            standing.solved_by_lesson.push(standing.solved - solved_before);
        }
        standing.percent = (100 * standing.solved).checked_div(standing.exercises).unwrap_or(100);
        standing
    }

    fn count(&mut self, id: &str, item: Option<Item>) {
        self.exercises += 1;
        if item.as_ref().is_some_and(|item| item.latest.right) {
            self.solved += 1;
        } else {
            self.next.get_or_insert_with(|| id.to_owned());
        }
        let Some(Item { first, latest, revealed }) = item else { return };
        self.tried += 1;
        self.right_first_time += usize::from(first.right);
        self.answers_shown += usize::from(revealed);
        if !(first.right && latest.right) {
            self.missed.push(id.to_owned());
        }
    }
}

/// Asking what a mistake is called is not a hint.
fn is_hint_of(id: &str, revealed: &str) -> bool {
    revealed.strip_prefix(id).is_some_and(|part| part.starts_with('/') && !part.ends_with("/name"))
}
