//! The requirements, and what a limiter must be seen to do for each.

use crate::challenge::contract::{Id, Requirement};

pub const BURST: Id = "burst";
pub const PER_KEY: Id = "per-key";
pub const CAP: Id = "cap";
pub const FRACTIONS: Id = "fractions";
pub const RETRY_AFTER: Id = "retry-after";
pub const NO_SPEND: Id = "no-spend";
pub const EVERY_REQUIREMENT: &[Id] = &[BURST, PER_KEY, CAP, FRACTIONS, RETRY_AFTER, NO_SPEND];

pub const ALLOWS: Id = "untested-never-allows";
pub const DENIES: Id = "untested-never-denies";
pub const FULL_BURST: Id = "untested-no-burst";
pub const TELLS_KEYS_APART: Id = "untested-one-answer-for-all";
pub const REFILLS_GRADUALLY: Id = "untested-no-refill";
pub const MAKES_WAIT: Id = "untested-no-waiting";

pub const REQUIREMENTS: &[Requirement] = &[
    Requirement { id: BURST, sights: &[ALLOWS, DENIES, FULL_BURST] },
    Requirement { id: PER_KEY, sights: &[ALLOWS, DENIES, TELLS_KEYS_APART] },
    Requirement { id: CAP, sights: &[ALLOWS, DENIES, REFILLS_GRADUALLY] },
    Requirement { id: FRACTIONS, sights: &[ALLOWS, DENIES, REFILLS_GRADUALLY] },
    Requirement { id: RETRY_AFTER, sights: &[ALLOWS, DENIES, MAKES_WAIT, REFILLS_GRADUALLY] },
    Requirement { id: NO_SPEND, sights: &[ALLOWS, DENIES, MAKES_WAIT] },
];
