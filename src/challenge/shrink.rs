//! Makes a failing case as small and as round as it will go.

use super::subject::Subject;

/// What one search may use: runs, calls, and a share of the allowance of steps.
const TRIES: usize = 400;
const CALLS: usize = 20_000;
const ALLOWANCES: f64 = 0.125;

/// Takes the first of the `simpler` cases that still fails, over and over, until none does or the search is spent.
///
/// When `still_fails` cannot tell, the search ends with the best case so far: the verdict has been reached already.
pub fn shrink<Case>(
    mut case: Case,
    simpler: impl Fn(&Case) -> Vec<Case>,
    subject: &mut Subject,
    mut still_fails: impl FnMut(&Case, &mut Subject) -> Option<bool>,
) -> Case {
    subject.allow(ALLOWANCES);
    let last_call = subject.calls + CALLS;
    let mut candidates = simpler(&case).into_iter();
    for _ in 0..TRIES {
        let Some(candidate) = candidates.next().filter(|_| subject.calls < last_call) else { break };
        match still_fails(&candidate, subject) {
            Some(true) => {
                candidates = simpler(&candidate).into_iter();
                case = candidate;
            }
            Some(false) => {}
            None => break,
        }
    }
    case
}

/// The list with a half taken out, then a quarter, and so on down to single items.
pub fn shorter_lists<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let sizes =
        std::iter::successors(Some(items.len().div_ceil(2)), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.filter(|&size| size > 0).flat_map(move |size| {
        (0..items.len())
            .step_by(size)
            .map(move |start| [&items[..start], &items[(start + size).min(items.len())..]].concat())
    })
}
