//! Three attempts each triple the load on a server that is failing. A budget holds it to a set share.

/// What a retry costs, so that a request can earn a fraction of one exactly.
const RETRY: u64 = 1_000_000;

/// Each request earns `ratio` of a retry, so the first `n` are allowed at most `reserve + ratio × n`.
/// Quiet times save up no more than `reserve`, or `1 + ratio` if that is greater.
///
/// ```
/// use goodput::backoff::RetryBudget;
///
/// let mut budget = RetryBudget::new(0.1, 1);
/// assert!(budget.try_spend());
/// assert!(!budget.try_spend());
/// (0..10).for_each(|_| budget.record_request());
/// assert!(budget.try_spend());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RetryBudget {
    earned_per_request: u64,
    ceiling: u64,
    balance: u64,
}

impl RetryBudget {
    /// Starts with `reserve` retries in hand, for a client that sends little. `ratio` is kept to a
    /// millionth; a negative one or NaN earns nothing.
    pub fn new(ratio: f64, reserve: u32) -> Self {
        let earned_per_request = (ratio * RETRY as f64).round() as u64;
        let balance = u64::from(reserve) * RETRY;
        // Room for the request that completes a retry, or its leftover fraction would be lost.
        let ceiling = balance.max((RETRY - 1).saturating_add(earned_per_request));
        Self { earned_per_request, ceiling, balance }
    }

    /// Call once for each request, not for each attempt.
    #[inline]
    pub fn record_request(&mut self) {
        self.balance = self.balance.saturating_add(self.earned_per_request).min(self.ceiling);
    }

    /// Takes one retry from the budget, if it has one.
    #[must_use]
    pub fn try_spend(&mut self) -> bool {
        let affordable = self.balance >= RETRY;
        if affordable {
            self.balance -= RETRY;
        }
        affordable
    }
}
