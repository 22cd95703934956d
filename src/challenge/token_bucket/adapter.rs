//! The methods of the challenge's adapter, which has the same ones in every language.

use crate::challenge::host::Argument::{Number, Text};
use crate::challenge::report::Fault;
use crate::challenge::subject::Subject;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub allowed: bool,
    pub retry_after_ms: f64,
}

/// Makes a limiter. They are numbered from 0 in each test.
pub fn create(subject: &mut Subject, capacity: u32, per_second: f64, now_ms: u64) -> Result<(), Fault> {
    subject.call("create", &[capacity.into(), per_second, now_ms as f64].map(Number)).map(drop)
}

pub fn take(subject: &mut Subject, limiter: usize, key: &str, now_ms: u64) -> Result<Answer, Fault> {
    // Crossing into the sandbox is most of a grading's time, so one number holds the usual answers.
    let answer = subject.call("take", &[Number(limiter as f64), Text(key), Number(now_ms as f64)])?.number();
    Ok(match answer {
        f64::INFINITY => Answer { allowed: true, retry_after_ms: 0.0 },
        f64::NEG_INFINITY => {
            Answer { allowed: true, retry_after_ms: subject.call("lastWait", &[])?.number() }
        }
        wait => Answer { allowed: false, retry_after_ms: wait },
    })
}

/// Whether it has asked the fake clock for the time in this test.
pub fn has_read_clock(subject: &mut Subject) -> Result<bool, Fault> {
    Ok(subject.call("clockReads", &[])?.number() != 0.0)
}
