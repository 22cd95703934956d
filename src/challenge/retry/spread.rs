//! How a set of waits is spread.

#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    sorted: Vec<f64>,
    pub least: f64,
    pub most: f64,
}

impl Spread {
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

    /// The Kolmogorov–Smirnov test against an even spread from 0 to `top`.
    /// Independent even draws fail it with a chance under 2·exp(−2 × 2.5²), which is 1 in 100,000.
    pub fn is_even(&self, top: f64) -> bool {
        let count = self.count() as f64;
        let is_near = |(rank, wait): (usize, &f64)| {
            (wait / top - (rank as f64 + 0.5) / count).abs() + 0.5 / count <= 2.5 / count.sqrt()
        };
        self.sorted.iter().enumerate().all(is_near)
    }
}
