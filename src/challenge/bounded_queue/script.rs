//! A queue's settings, and the calls to make on it. Times are in milliseconds.

use crate::challenge::shrink::shorter_lists;

/// A long script has too many ways of being shortened to try them all.
const MOST_CUTS: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Work,
    Check,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueueOptions {
    pub capacity: usize,
    pub timeout: u64,
    pub service: u64,
    pub retry_after: u64,
    /// What the clock reads at the script's time 0.
    pub epoch: u64,
}

/// A present-day Unix time.
pub const UNIX: u64 = 1_790_000_000_000;
pub const DAY: u64 = 86_400_000;
pub const ROUND: QueueOptions =
    QueueOptions { capacity: 2, timeout: 1000, service: 200, retry_after: 1200, epoch: 0 };

impl QueueOptions {
    /// The longest wait after which work still ends in time.
    pub fn age_limit(self) -> u64 {
        self.timeout - self.service
    }

    pub fn retry_after_seconds(self) -> u64 {
        self.retry_after.div_ceil(1000)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueueScript {
    pub settings: QueueOptions,
    /// Each call, after a pause.
    pub calls: Vec<(u64, Action)>,
}

impl QueueScript {
    pub fn new(settings: QueueOptions) -> Self {
        Self { settings, calls: Vec::new() }
    }

    pub fn then(mut self, count: usize, call: Action) -> Self {
        self.calls.extend(std::iter::repeat_n((0, call), count));
        self
    }

    pub fn after(mut self, pause: u64, call: Action) -> Self {
        self.calls.push((pause, call));
        self
    }

    /// So many calls at once, after a pause.
    pub fn later(self, pause: u64, count: usize, call: Action) -> Self {
        self.after(pause, call).then(count - 1, call)
    }

    /// Without the calls after this one.
    pub fn up_to(mut self, last: usize) -> Self {
        self.calls.truncate(last + 1);
        self
    }

    pub fn jobs(&self) -> usize {
        self.calls.iter().filter(|(_, call)| *call != Action::Next).count()
    }

    /// Scripts that are shorter or rounder, the boldest first.
    pub fn simpler(&self) -> Vec<Self> {
        let settings = self.settings;
        let shorter = shorter_lists(&self.calls).take(MOST_CUTS);
        let mut simpler: Vec<_> = shorter.map(|calls| Self { settings, calls }).collect();
        let fewer = [1, settings.capacity / 2, settings.capacity - 1];
        for capacity in fewer.into_iter().filter(|&capacity| capacity > 0) {
            let settings = QueueOptions { capacity, ..settings };
            // A queue that was just full stays so only if as many calls go as places.
            let skipped = (self.settings.capacity - capacity).min(self.calls.len());
            simpler.extend([0, skipped].map(|skip| Self { settings, calls: self.calls[skip..].to_vec() }));
        }
        for settings in [
            QueueOptions { epoch: 0, ..settings },
            QueueOptions { retry_after: ROUND.retry_after, ..settings },
            QueueOptions { timeout: ROUND.timeout, service: ROUND.service, ..settings },
        ] {
            let rescale = |&(pause, call): &(u64, Action)| {
                ((pause * settings.age_limit() / self.settings.age_limit()).min(DAY), call)
            };
            simpler.push(Self { settings, calls: self.calls.iter().map(rescale).collect() });
        }
        for (index, &(pause, _)) in self.calls.iter().enumerate() {
            let roundness = |pause: u64| [10, 100, 1000, u64::MAX].map(|unit| pause.is_multiple_of(unit));
            let rounded = [1000, 100, 10].map(|unit| [pause / unit * unit, pause.next_multiple_of(unit)]);
            for &rounder in [0].iter().chain(rounded.as_flattened()) {
                if roundness(rounder) > roundness(pause) && rounder <= DAY {
                    let mut script = self.clone();
                    script.calls[index].0 = rounder;
                    simpler.push(script);
                }
            }
        }
        simpler.retain(|script| script != self);
        simpler.dedup();
        simpler
    }
}
