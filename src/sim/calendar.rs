//! What is still to happen, in order of time. Ties go to whatever was scheduled first.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use crate::clock::Instant;

#[derive(Clone, Debug)]
pub struct Calendar<E> {
    entries: BinaryHeap<Appointment<E>>,
    scheduled: u64,
}

#[derive(Clone, Debug)]
struct Appointment<E> {
    at: Instant,
    sequence: u64,
    event: E,
}

impl<E> Default for Calendar<E> {
    fn default() -> Self {
        Self { entries: BinaryHeap::new(), scheduled: 0 }
    }
}

impl<E> Calendar<E> {
    #[inline]
    pub fn schedule(&mut self, at: Instant, event: E) {
        self.scheduled += 1;
        self.entries.push(Appointment { at, sequence: self.scheduled, event });
    }

    /// [`Instant::NEVER`] if nothing is left.
    #[inline]
    pub fn next_at(&self) -> Instant {
        self.entries.peek().map_or(Instant::NEVER, |entry| entry.at)
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(Instant, E)> {
        self.entries.pop().map(|entry| (entry.at, entry.event))
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&E) -> bool) {
        self.entries.retain(|entry| keep(&entry.event));
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

/// Reversed, since the heap gives its greatest entry first.
impl<E> Ord for Appointment<E> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (other.at, other.sequence).cmp(&(self.at, self.sequence))
    }
}

impl<E> PartialOrd for Appointment<E> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<E> PartialEq for Appointment<E> {
    fn eq(&self, other: &Self) -> bool {
        self.sequence == other.sequence
    }
}

impl<E> Eq for Appointment<E> {}
