//! What an item brings to a queue, and what it is told on the way in and out.

use crate::clock::{Instant, Span};

/// What a queue needs to know about an item. The default has the lowest priority and no deadline.
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub(super) tenant: u64,
    pub(super) priority: u8,
    pub(super) deadline: Instant,
    pub(super) blocks_until: Instant,
}

impl Default for Ticket {
    fn default() -> Self {
        Self { tenant: 0, priority: 0, deadline: Instant::NEVER, blocks_until: Instant::NEVER }
    }
}

impl Ticket {
    /// Whose item it is, for [fair shares](super::Settings::fair_share).
    pub fn tenant(self, tenant: u64) -> Self {
        Self { tenant, ..self }
    }

    /// A higher priority is served first, and takes the place of a lower one in a full queue.
    pub fn priority(self, priority: u8) -> Self {
        Self { priority, ..self }
    }

    /// From this instant on, it is too late to start on the item.
    pub fn deadline(self, deadline: Instant) -> Self {
        Self { deadline, ..self }
    }

    /// When the sender gives up, if it is still blocked.
    pub fn blocks_until(self, blocks_until: Instant) -> Self {
        Self { blocks_until, ..self }
    }
}

/// The answer to [`Queue::offer`](super::Queue::offer).
#[must_use]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Admission<T> {
    /// It has a place.
    Queued,
    /// Queued, in the place of this other item.
    Replaced(Exit<T>),
    /// The sender must wait, for as long as [`Queue::is_blocked`](super::Queue::is_blocked) says so.
    Blocked(Turn),
    /// It is handed back, with the reason.
    Rejected(T, Dropped),
}

/// A blocked sender's place in line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn(pub(super) u64);

/// An item on its way out.
#[must_use]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exit<T> {
    /// What was offered.
    pub item: T,
    /// Its time in the queue, without any that its sender spent blocked.
    pub waited: Span,
    /// `None` if it is to be served.
    pub dropped: Option<Dropped>,
}

/// Why an item is not served.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dropped {
    /// Every place was taken.
    Full,
    /// Its place went to a higher priority, or to a tenant with less waiting.
    Displaced,
    /// It waited for the queue's [greatest age](super::Settings::max_age).
    TooOld,
    /// CoDel's time for it ran out.
    StandingQueue,
    /// Its ticket's [deadline](Ticket::deadline) came.
    PastDeadline,
    /// Its sender gave up while blocked.
    SenderLeft,
}
