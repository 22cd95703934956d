//! Randomness as a tree of seeds. A draw depends on what it is for, not on what was drawn before,
//! so two policies meet the same requests even after one of them has dropped some.

use rand_core::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed that is independent of this one's stream, and of its other children.
    #[inline]
    #[must_use]
    pub fn child(self, index: u64) -> Self {
        // An odd multiplier, so that neighbouring indices start far apart.
        let spread = index.wrapping_add(1).wrapping_mul(0xD134_2543_DE82_EF95);
        Self(SplitMix64::seed_from_u64(self.0 ^ spread).next_u64())
    }

    #[inline]
    pub fn stream(self) -> Random {
        Random(SplitMix64::seed_from_u64(self.0))
    }
}

/// Uses `libm`, since a platform's own logarithm may differ in the last bit.
#[derive(Clone, Debug)]
pub struct Random(pub SplitMix64);

impl Random {
    /// Above 0, up to and including 1.
    #[inline]
    pub fn uniform(&mut self) -> f64 {
        ((self.0.next_u64() >> 11) + 1) as i64 as f64 / (1u64 << 53) as f64
    }

    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        probability > 0.0 && self.uniform() <= probability
    }

    /// From 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        (((self.0.next_u64() >> 32) * count as u64) >> 32) as usize
    }

    /// With mean 1.
    #[inline]
    pub fn exponential(&mut self) -> f64 {
        -libm::log(self.uniform())
    }

    /// With mean 0 and standard deviation 1. The polar method, which needs no cosine.
    pub fn normal(&mut self) -> f64 {
        loop {
            let (x, y) = (2.0 * self.uniform() - 1.0, 2.0 * self.uniform() - 1.0);
            let square = x * x + y * y;
            if square > 0.0 && square < 1.0 {
                return x * (-2.0 * libm::log(square) / square).sqrt();
            }
        }
    }
}
