//! Seeded choices, for generating cases.

use std::ops::RangeInclusive;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        self.0.next_u64() % bound
    }

    pub fn one_in(&mut self, count: u64) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize].clone()
    }

    /// From 0 up to, but not including, 1.
    pub fn share(&mut self) -> f64 {
        self.below(1 << 53) as f64 / (1_u64 << 53) as f64
    }

    /// A number from anywhere in a wide range: one of its ends a quarter of the time, and otherwise of any magnitude
    /// as likely as any other.
    pub fn across(&mut self, range: RangeInclusive<u64>) -> u64 {
        let (least, most) = range.into_inner();
        if self.one_in(4) || least == most {
            return self.pick(&[least, most]);
        }
        let smallest_power = least.max(1).ilog2();
        let power = smallest_power + self.below((most.ilog2() - smallest_power + 1).into()) as u32;
        let from = least.max(1 << power);
        let to = most.min((2 << power) - 1);
        from + self.below(to - from + 1)
    }
}
