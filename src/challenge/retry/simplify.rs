//! Cases with fewer calls and rounder numbers.

use super::case::{CROWD, Chance, Reply, RetryCase};
use crate::challenge::shrink::shorter_lists;

/// A case of more calls than this is costly to try, so little is tried.
const COSTLY_CALLS: usize = 400;
/// Only the first few replies are made rounder.
const REPLIES_ROUNDED: usize = 6;

pub fn simpler(case: &RetryCase) -> Vec<RetryCase> {
    let mut cases = Vec::new();
    let mut add = |change: &dyn Fn(&mut RetryCase)| {
        let mut changed = case.clone();
        change(&mut changed);
        if changed != *case && changed.base_ms <= changed.cap_ms && !changed.replies.is_empty() {
            cases.push(changed);
        }
    };
    for draw in earlier(&[0.5, 0.9, 0.1, 0.999, 0.001].map(Chance::Steady), case.chance) {
        add(&|case| case.chance = draw);
    }
    add(&|case| case.max_attempts = case.max_attempts.min(case.replies.len() as u32));
    let clients = if let Chance::Crowd { clients, .. } = case.chance { clients } else { 1 };
    if clients > CROWD || clients * case.replies.len() > COSTLY_CALLS {
        return cases;
    }
    for attempts in 1 + u32::from(case.is_crowd())..case.max_attempts.min(6) {
        add(&|case| case.max_attempts = attempts);
    }
    // The last reply ends the case.
    let (ending, leading) = case.replies.split_last().expect("at least one reply");
    for replies in shorter_lists(leading).take(16) {
        add(&|case| case.replies = [&replies[..], &[*ending]].concat());
    }
    add(&|case| case.start = 0);
    add(&|case| case.base_ms = 100);
    for cap_ms in earlier(&[1000, 200, 10_000, 60_000], case.cap_ms) {
        add(&|case| case.cap_ms = cap_ms);
    }
    for deadline in earlier(&[None, Some(40), Some(1000), Some(2000), Some(10_000)], case.deadline) {
        add(&|case| case.deadline = deadline);
    }
    add(&|case| case.replies[..leading.len()].fill(Reply::BUSY));
    for (index, reply) in case.replies.iter().enumerate().take(REPLIES_ROUNDED) {
        if reply.is_worth_retrying() {
            add(&|case| case.replies[index].status = Reply::BUSY.status);
        }
        for seconds in earlier(&[None, Some(1), Some(2), Some(120), Some(600)], reply.retry_after) {
            add(&|case| case.replies[index].retry_after = seconds);
        }
        for takes_ms in earlier(&[0, 100, 1000], reply.takes_ms) {
            add(&|case| case.replies[index].takes_ms = takes_ms);
        }
    }
    cases
}

/// The values preferred to the present one, so that the search cannot go in circles.
fn earlier<T: Copy + PartialEq>(preferred: &[T], present: T) -> Vec<T> {
    preferred.iter().copied().take_while(|value| *value != present).collect()
}
