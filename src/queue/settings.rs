use crate::clock::Span;

/// Which waiting item is served next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// The oldest.
    #[default]
    Fifo,
    /// The newest, whose sender is the most likely to be still waiting.
    Lifo,
    /// FIFO, but LIFO while the oldest item has waited `after` or longer.
    AdaptiveLifo {
        /// The wait that counts as a backlog.
        after: Span,
    },
    /// FIFO, but an item that has waited `after` is served only when no fresher one waits.
    /// Taking one may shift up to half of those waiting.
    Sideline {
        /// The wait after which an item is set aside.
        after: Span,
    },
}

/// A queue's bounds and discipline. The default is an unbounded FIFO.
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub(super) capacity: usize,
    pub(super) max_age: Span,
    pub(super) order: Order,
    pub(super) codel: Option<Codel>,
    pub(super) fair: bool,
    pub(super) blocks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Codel {
    pub target: Span,
    pub interval: Span,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            capacity: usize::MAX,
            max_age: Span::MAX,
            order: Order::Fifo,
            codel: None,
            fair: false,
            blocks: false,
        }
    }
}

impl Settings {
    /// The number of waiting places.
    pub fn capacity(self, capacity: usize) -> Self {
        Self { capacity, ..self }
    }

    /// Drops an item that has waited this long. Leave room under the sender's timeout to serve it.
    pub fn max_age(self, max_age: Span) -> Self {
        Self { max_age, ..self }
    }

    /// Which waiting item is served next.
    pub fn order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// CoDel as Facebook adapted it to servers. An item may wait `interval`, so a burst gets through;
    /// but one that joins a queue which has not been empty for `interval` may wait only `target`.
    pub fn codel(self, target: Span, interval: Span) -> Self {
        Self { codel: Some(Codel { target, interval }), ..self }
    }

    /// Tenants of one priority take turns, and a full queue makes room at the cost of the one with
    /// the most waiting.
    pub fn fair_share(self, fair: bool) -> Self {
        Self { fair, ..self }
    }

    /// Back-pressure: when the queue is full, a sender waits its turn instead of being rejected.
    /// Nothing is displaced, whatever its priority, and the number of blocked senders has no bound.
    pub fn block_when_full(self, blocks: bool) -> Self {
        Self { blocks, ..self }
    }
}
