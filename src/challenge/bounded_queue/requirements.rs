//! The requirements, and what a queue must be seen to do for each.

use crate::challenge::contract::{Id, Requirement};

pub const LENGTH: Id = "length";
pub const AGE: Id = "age";
pub const HEALTH: Id = "health";
pub const RETRY_AFTER: Id = "retry-after";
pub const ONCE: Id = "once";
pub const SERVE: Id = "serve";

pub const SERVES: Id = "untested-never-serves";
pub const REFUSES: Id = "untested-never-refuses";
pub const QUEUES: Id = "untested-never-queues";
pub const LETS_WORK_WAIT: Id = "untested-never-waits";
pub const PUTS_CHECKS_FIRST: Id = "untested-no-check-first";

pub const REQUIREMENTS: &[Requirement] = &[
    Requirement { id: LENGTH, sights: &[SERVES, QUEUES] },
    Requirement { id: AGE, sights: &[SERVES, QUEUES, LETS_WORK_WAIT] },
    Requirement { id: HEALTH, sights: &[SERVES, PUTS_CHECKS_FIRST] },
    Requirement { id: RETRY_AFTER, sights: &[SERVES, REFUSES] },
    Requirement { id: ONCE, sights: &[SERVES, QUEUES, LETS_WORK_WAIT] },
    Requirement { id: SERVE, sights: &[SERVES, QUEUES] },
];
