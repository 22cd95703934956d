//! Latencies in a fixed amount of memory. Means and maxima are exact; percentiles are within 0.4%.

use hdrhistogram::Histogram;

use crate::clock::Span;

/// All zero if `count` is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Latency {
    pub count: u64,
    pub mean: Span,
    pub p50: Span,
    pub p95: Span,
    pub p99: Span,
    pub p999: Span,
    pub max: Span,
}

#[derive(Clone, Debug)]
pub struct Distribution {
    histogram: Histogram<u32>,
    sum: u64,
    min: u64,
    max: u64,
}

impl Default for Distribution {
    fn default() -> Self {
        let Ok(histogram) = Histogram::new(2) else { unreachable!("two digits are allowed") };
        Self { histogram, sum: 0, min: u64::MAX, max: 0 }
    }
}

impl Distribution {
    #[inline]
    pub fn record(&mut self, latency: Span) {
        let micros = latency.as_micros();
        self.record_many(micros, 1);
        self.sum += micros;
        self.min = self.min.min(micros);
        self.max = self.max.max(micros);
    }

    #[inline]
    fn record_many(&mut self, micros: u64, count: u32) {
        if self.histogram.record_n(micros, count).is_err() {
            unreachable!("the histogram grows to fit");
        }
    }

    pub fn absorb(&mut self, other: &Self) {
        for (micros, count) in other.bins() {
            self.record_many(micros, count);
        }
        self.sum += other.sum;
        self.min = self.min.min(other.min);
        self.max = self.max.max(other.max);
    }

    pub fn count(&self) -> u64 {
        self.histogram.len()
    }

    /// The middle of each bin that is in use, in microseconds, with its count.
    pub fn bins(&self) -> impl Iterator<Item = (u64, u32)> {
        let bins = (!self.histogram.is_empty()).then(|| self.histogram.iter_recorded());
        bins.into_iter().flatten().map(|bin| {
            let middle = self.histogram.median_equivalent(bin.value_iterated_to());
            (middle.max(self.min).min(self.max), bin.count_at_value())
        })
    }

    pub fn summary(&self) -> Latency {
        let count = self.count();
        let ranks = [500, 950, 990, 999].map(|thousandths| (count * thousandths).div_ceil(1000));
        let mut percentiles = [Span::ZERO; 4];
        let mut seen = 0;
        for (micros, in_bin) in self.bins() {
            for (percentile, rank) in percentiles.iter_mut().zip(ranks) {
                if seen < rank {
                    *percentile = Span::from_micros(micros);
                }
            }
            seen += u64::from(in_bin);
        }
        let [p50, p95, p99, p999] = percentiles;
        let mean = Span::from_micros((self.sum + count / 2) / count.max(1));
        Latency { count, mean, p50, p95, p99, p999, max: Span::from_micros(self.max) }
    }

    pub(super) fn clear(&mut self) {
        self.histogram.reset();
        (self.sum, self.min, self.max) = (0, u64::MAX, 0);
    }
}
