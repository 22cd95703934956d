//! Randomness as a tree of seeds. A draw depends on what it is for, not on what was drawn before,
//! so two policies meet the same requests even after one of them has dropped some.

use std::sync::LazyLock;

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
        Self(Self(self.0 ^ spread).stream().0.next_u64())
    }

    #[inline]
    pub fn stream(self) -> Random {
        Random(SplitMix64::from_seed(self.0.to_le_bytes()))
    }
}

/// From the top 53 bits: above 0, up to and including 1.
#[inline]
fn unit(bits: u64) -> f64 {
    ((bits >> 11) + 1) as i64 as f64 / (1u64 << 53) as f64
}

/// The one value for which 256 strips of equal area cover the curve exactly.
const TAIL_START: f64 = 7.697_117_470_131_05;

/// Strips of equal area under `e^-x`, from the bottom up. The lowest includes the tail. `rand_distr` has the
/// like, but as 4 kB of tables in every page, and with the platform's own logarithm.
static STRIP_WIDTHS: LazyLock<[f64; 257]> = LazyLock::new(|| {
    let mut widths = [0.0; 257];
    (widths[0], widths[1]) = (TAIL_START + 1.0, TAIL_START);
    let area = widths[0] * libm::exp(-TAIL_START);
    for strip in 1..255 {
        widths[strip + 1] = -libm::log(libm::exp(-widths[strip]) + area / widths[strip]);
    }
    widths
});

/// Uses `libm`, since a platform's own logarithm may differ in the last bit.
#[derive(Clone, Debug)]
pub struct Random(pub SplitMix64);

impl Random {
    /// Above 0, up to and including 1.
    #[inline]
    pub fn uniform(&mut self) -> f64 {
        unit(self.0.next_u64())
    }

    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        probability > 0.0 && self.uniform() <= probability
    }

    /// From 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        (((self.0.next_u64() >> 32) * count as u64) >> 32) as usize
    }

    /// With mean 1. By the ziggurat method, since a logarithm for each draw took a fifth of a run's time.
    #[inline]
    pub fn exponential(&mut self) -> f64 {
        let bits = self.0.next_u64();
        let widths = &*STRIP_WIDTHS;
        let strip = usize::from(bits as u8);
        let x = unit(bits) * widths[strip];
        if x < widths[strip + 1] { x } else { self.exponential_at_edge(strip, x) }
    }

    /// `x` fell where its strip sticks out past the one above.
    #[cold]
    fn exponential_at_edge(&mut self, strip: usize, x: f64) -> f64 {
        if strip == 0 {
            return TAIL_START + self.exponential();
        }
        let [floor, ceiling] = [strip, strip + 1].map(|edge| libm::exp(-STRIP_WIDTHS[edge]));
        if floor + (ceiling - floor) * self.uniform() < libm::exp(-x) { x } else { self.exponential() }
    }

    /// With mean 0 and standard deviation 1. The polar method, which needs no cosine.
    pub fn normal(&mut self) -> f64 {
        loop {
            let x = 2.0 * self.uniform() - 1.0;
            let y = 2.0 * self.uniform() - 1.0;
            let square = x * x + y * y;
            if square > 0.0 && square < 1.0 {
                return x * (-2.0 * libm::log(square) / square).sqrt();
            }
        }
    }
}
