//! The items of one priority and one tenant, oldest first.

use std::collections::VecDeque;

use super::{Dropped, Exit, Order};
use crate::clock::{Instant, Span};

#[derive(Clone, Debug)]
pub(super) struct Waiter<T> {
    pub item: T,
    pub entered: Instant,
    /// Its deadline or CoDel's. The age limit is applied apart, since it may change meanwhile.
    pub expires: Instant,
    pub expires_as: Dropped,
}

impl<T> Waiter<T> {
    #[inline]
    pub fn expiry(&self, max_age: Span) -> Instant {
        self.expires.min(self.entered + max_age)
    }

    #[inline]
    pub fn leave(self, max_age: Span, now: Instant) -> Exit<T> {
        let expiry = self.expiry(max_age);
        let cause = if expiry == self.expires { self.expires_as } else { Dropped::TooOld };
        Exit { item: self.item, waited: now - self.entered, dropped: (now >= expiry).then_some(cause) }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tier<T> {
    pub priority: u8,
    pub tenant: u64,
    /// Among tiers of one priority, the lowest goes next.
    pub turn: u64,
    pub entries: VecDeque<Waiter<T>>,
}

impl<T> Tier<T> {
    #[inline]
    pub fn pop(&mut self, order: Order, now: Instant) -> Option<Waiter<T>> {
        match order {
            Order::Lifo => self.entries.pop_back(),
            Order::AdaptiveLifo { after } if now - self.entries.front()?.entered >= after => {
                self.entries.pop_back()
            }
            Order::Sideline { after } => {
                let first_fresh = self.entries.partition_point(|entry| now - entry.entered >= after);
                self.entries.remove(first_fresh).or_else(|| self.entries.pop_front())
            }
            Order::Fifo | Order::AdaptiveLifo { .. } => self.entries.pop_front(),
        }
    }
}
