//! Makes a failing case as small and as round as it will go.

use super::report::Fault;

/// Takes the first of `simpler` cases that still fails, over and over, for at most `tries` runs.
///
/// `simpler` lists the boldest steps first, and each must be simpler by some measure, or this goes in circles
/// until the tries are spent. A fault ends the search with the best case so far: the verdict has been reached already.
pub fn shrink<Case>(
    mut case: Case,
    mut tries: usize,
    simpler: impl Fn(&Case) -> Vec<Case>,
    mut still_fails: impl FnMut(&Case) -> Result<bool, Fault>,
) -> Case {
    'search: loop {
        for candidate in simpler(&case).into_iter().take(tries) {
            tries -= 1;
            match still_fails(&candidate) {
                Ok(true) => {
                    case = candidate;
                    continue 'search;
                }
                Ok(false) => {}
                Err(_) => break,
            }
        }
        return case;
    }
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
