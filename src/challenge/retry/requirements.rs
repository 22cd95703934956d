//! The requirements, and what a retry loop must be seen to do for each.

use crate::challenge::contract::{Id, Requirement};

pub const ATTEMPTS: Id = "attempts";
pub const FINAL: Id = "final";
pub const BACKOFF: Id = "backoff";
pub const CAP: Id = "cap";
pub const JITTER: Id = "jitter";
pub const RETRY_AFTER: Id = "retry-after";
pub const DEADLINE: Id = "deadline";
pub const OF_THE_WAITS: &[Id] = &[BACKOFF, CAP, JITTER];

pub const RETRIES: Id = "untested-never-retries";
pub const SLEEPS: Id = "untested-never-sleeps";
pub const BACKS_OFF: Id = "untested-never-backs-off";
pub const GROWS: Id = "untested-never-grows";
pub const OBEYS_A_HEADER: Id = "untested-never-obeys";
pub const STOPS_IN_TIME: Id = "untested-never-stops";

pub const REQUIREMENTS: &[Requirement] = &[
    Requirement { id: ATTEMPTS, sights: &[RETRIES] },
    Requirement { id: FINAL, sights: &[RETRIES] },
    Requirement { id: BACKOFF, sights: &[RETRIES, SLEEPS, GROWS] },
    Requirement { id: CAP, sights: &[RETRIES, SLEEPS, GROWS] },
    Requirement { id: JITTER, sights: &[RETRIES, SLEEPS, BACKS_OFF] },
    Requirement { id: RETRY_AFTER, sights: &[RETRIES, OBEYS_A_HEADER] },
    Requirement { id: DEADLINE, sights: &[RETRIES, SLEEPS, BACKS_OFF, STOPS_IN_TIME] },
];
