//! How a set of waits is spread, and how likely that is of full jitter.
//!
//! Each chance is an upper bound for independent draws, which is the worst that a right loop can make of its own.

/// What rounding to whole milliseconds can take from either end of a range, with an "up to but not including" on top.
pub const ROUNDING_MS: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Waits {
    sorted: Vec<f64>,
    pub least: f64,
    pub most: f64,
}

impl Waits {
    pub fn new(mut waits: Vec<f64>) -> Self {
        waits.sort_by(f64::total_cmp);
        let [least, most] = [waits.first(), waits.last()].map(|wait| wait.copied().unwrap_or(0.0));
        Self { sorted: waits, least, most }
    }

    pub fn count(&self) -> usize {
        self.sorted.len()
    }

    /// The wait that this share of them are under.
    pub fn quantile(&self, share: f64) -> f64 {
        self.sorted.get((share * self.count() as f64) as usize).copied().unwrap_or(self.most)
    }

    /// The chance that no wait comes nearer to the ceiling than the longest did.
    pub fn chance_of_reach(&self, ceiling: f64) -> f64 {
        self.chance_that_all_fall_in((self.most + ROUNDING_MS) / ceiling)
    }

    /// The chance of being as far from an even spread between 0 and the longest wait. That leaves the scale out, so
    /// that a wrong ceiling does not also count as wrong jitter.
    pub fn chance_of_shape(&self) -> f64 {
        if self.most <= ROUNDING_MS {
            return self.chance_that_all_fall_in(if self.least == self.most { 0.5 } else { 1.0 });
        }
        let from_zero = self.chance_that_all_fall_in(1.0 - (self.least - ROUNDING_MS) / self.most);
        from_zero.min(self.chance_of_distance())
    }

    /// One wait is left out, since it may have set the scale.
    fn chance_that_all_fall_in(&self, share: f64) -> f64 {
        libm::pow(share.min(1.0), self.count().saturating_sub(1) as f64)
    }

    /// The Kolmogorov–Smirnov distance D from an even spread, whose chance is under 2·exp(−2·count·D²).
    fn chance_of_distance(&self) -> f64 {
        let count = self.count() as f64;
        let distance = |(rank, wait): (usize, &f64)| (wait / self.most - (rank as f64 + 0.5) / count).abs();
        let greatest = self.sorted.iter().enumerate().map(distance).fold(0.0, f64::max);
        let beyond_rounding = (greatest - ROUNDING_MS / self.most).max(0.0);
        2.0 * libm::exp(-2.0 * count * beyond_rounding * beyond_rounding)
    }
}
