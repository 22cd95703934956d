//! What a client's `random()` gives. The adapter works out the same numbers, so that none have to be sent.

use serde::Serialize;

use crate::challenge::dice::Dice;

/// Park and Miller's generator, whose products a float holds exactly.
pub const MULTIPLIER: u64 = 48_271;
pub const MODULUS: u64 = 2_147_483_647;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Draws {
    pub seed: u64,
    /// Given in place of the generator's numbers.
    pub steady: Option<f64>,
}

impl Draws {
    /// The inverse of the multiplier, so that the generator's first number is its least.
    pub const FROM_ZERO: Self = Self { seed: 1_899_818_559, steady: None };

    pub fn steady(draw: f64) -> Self {
        Self { seed: MULTIPLIER, steady: Some(draw) }
    }

    pub fn varied(dice: &mut Dice) -> Self {
        Self { seed: 1 + dice.below(MODULUS - 1), steady: None }
    }

    pub fn in_turn(self) -> impl Iterator<Item = f64> {
        let states = std::iter::successors(Some(self.seed), |state| Some(state * MULTIPLIER % MODULUS));
        states.skip(1).map(move |state| self.steady.unwrap_or((state - 1) as f64 / MODULUS as f64))
    }
}
