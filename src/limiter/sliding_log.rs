//! A fixed window forgets everything at its edge. A log has no edge: it forgets one request at a time.

use std::collections::VecDeque;

use super::settings::Quota;
use super::{Decision, Limiter, SettingsError};
use crate::clock::{Instant, Span};

/// Allows `limit` requests in any span of `window`, exactly, by keeping the time of each.
///
/// ```
/// use goodput::clock::{Instant, Span};
/// use goodput::limiter::{Decision, Single, SlidingLog};
///
/// let mut log = Single::new(SlidingLog::new(1, Span::from_secs(60))?);
/// assert_eq!(log.check(Instant::from_secs(59)), Decision::Allow);
/// assert_eq!(log.check(Instant::from_secs(61)), Decision::Deny { retry_after: Span::from_secs(58) });
/// # Ok::<(), goodput::limiter::SettingsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct SlidingLog {
    quota: Quota,
}

/// The times of one key's allowed requests, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SlidingLogState {
    pub(super) times: VecDeque<Instant>,
}

impl SlidingLog {
    /// Admits `limit` requests in any `window`.
    ///
    /// # Errors
    /// If `limit` or `window` is zero.
    pub fn new(limit: u32, window: Span) -> Result<Self, SettingsError> {
        Quota::new(limit, window).map(|quota| Self { quota })
    }

    fn has_expired(&self, entry: Instant, now: Instant) -> bool {
        now - entry >= self.quota.window
    }
}

impl Limiter for SlidingLog {
    type State = SlidingLogState;

    fn check(&self, state: &mut Self::State, now: Instant) -> Decision {
        let times = &mut state.times;
        // The newest entry must stay last even if the clock steps back, or the key would look idle too soon.
        let latest = times.back().map_or(now, |&newest| newest.max(now));
        while times.pop_front_if(|oldest| self.has_expired(*oldest, now)).is_some() {}
        match times.front() {
            Some(&oldest) if times.len() >= self.quota.limit as usize => {
                Decision::Deny { retry_after: self.quota.time_left(oldest, now) }
            }
            _ => {
                times.push_back(latest);
                Decision::Allow
            }
        }
    }

    fn is_idle(&self, state: &Self::State, now: Instant) -> bool {
        state.times.back().is_none_or(|&newest| self.has_expired(newest, now))
    }
}
