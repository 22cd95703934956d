//! With no limit, one client can take everything. The cheapest cure is a counter that resets.

use super::settings::Quota;
use super::{Decision, Limiter, SettingsError};
use crate::clock::{Instant, Span};

/// Allows `limit` requests in each window of the clock. Across an edge that is twice the limit,
/// almost at once.
///
/// ```
/// use goodput::clock::{Instant, Span};
/// use goodput::limiter::{FixedWindow, Single};
///
/// let mut window = Single::new(FixedWindow::new(1, Span::from_secs(60))?);
/// let admitted = [59_900, 59_950, 60_100].map(|ms| window.check(Instant::from_millis(ms)).is_admitted());
/// assert_eq!(admitted, [true, false, true]);
/// # Ok::<(), goodput::limiter::SettingsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct FixedWindow {
    quota: Quota,
}

/// One key's count, and the window that it belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FixedWindowState {
    start: Instant,
    count: u32,
}

impl FixedWindow {
    /// Admits `limit` requests in each window of the clock.
    ///
    /// # Errors
    /// If `limit` or `window` is zero.
    pub fn new(limit: u32, window: Span) -> Result<Self, SettingsError> {
        Quota::new(limit, window).map(|quota| Self { quota })
    }
}

impl Limiter for FixedWindow {
    type State = FixedWindowState;

    #[inline]
    fn check(&self, state: &mut Self::State, now: Instant) -> Decision {
        if self.is_idle(state, now) {
            *state = FixedWindowState { start: self.quota.window_start(now), count: 0 };
        }
        if state.count >= self.quota.limit {
            return Decision::Deny { retry_after: self.quota.time_left(state.start, now) };
        }
        state.count += 1;
        Decision::Allow
    }

    #[inline]
    fn is_idle(&self, state: &Self::State, now: Instant) -> bool {
        state.count == 0 || now - state.start >= self.quota.window
    }
}
