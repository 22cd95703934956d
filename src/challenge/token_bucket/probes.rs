//! Finds the starter's four bugs in a submission that has other faults too, and so fits no theory. Each probe is
//! blind to the other three bugs, and asks for its bug's exact signature.

use super::script::{Script, UNIX};
use super::subject::Subject;
use super::trial::last_answer;
use crate::challenge::report::Fault;

/// Every probe starts from a drained bucket, which only means something if a new one is full.
pub fn new_keys_start_full(subject: &mut dyn Subject) -> Result<bool, Fault> {
    Ok(allowed(&drained().take(1), subject)? == 3)
}

pub fn starter_bugs(subject: &mut dyn Subject) -> Result<Vec<&'static str>, Fault> {
    if !new_keys_start_full(subject)? {
        return Ok(Vec::new());
    }
    let loses_fractions = loses_fractions(subject)?;
    let findings = [
        ("shared-bucket", shares_a_bucket(subject)?),
        ("no-cap", has_no_cap(subject)?),
        ("lost-fractions", loses_fractions),
        ("wrong-wait", waits_until_full(subject, loses_fractions)?),
    ];
    Ok(findings.into_iter().filter_map(|(id, found)| found.then_some(id)).collect())
}

/// Capacity 3, a token a second, and three calls allowed so far.
fn drained() -> Script {
    Script::drained(3, 1.0, UNIX)
}

fn allowed(script: &Script, subject: &mut dyn Subject) -> Result<usize, Fault> {
    Ok(script.run(subject)?.iter().filter(|answer| answer.allowed).count())
}

fn shares_a_bucket(subject: &mut dyn Subject) -> Result<bool, Fault> {
    let one_each = (0..6).fold(Script::new(5, 1.0, UNIX), |script, client| {
        script.key(["alice", "Bob", "7", "/eve.x", "Zoe Q", "mallory"][client]).take(1)
    });
    Ok(allowed(&one_each, subject)? == 5 && allowed(&drained().key("Bob").take(3), subject)? == 3)
}

fn has_no_cap(subject: &mut dyn Subject) -> Result<bool, Fault> {
    Ok(allowed(&drained().wait(10_200).take(12), subject)? == 3 + 10
        && allowed(&drained().wait(400_200).take(402), subject)? == 3 + 400)
}

/// A denial that spends also starves a poller, but keeps what is left over after an allowed call.
fn loses_fractions(subject: &mut dyn Subject) -> Result<bool, Fault> {
    Ok(allowed(&drained().poll(900, 5), subject)? == 3
        && allowed(&drained().poll(1_900, 1).poll(900, 1), subject)? == 3 + 1
        && allowed(&Script::drained(9, 4.0, UNIX).wait(1_400).take(7), subject)? == 9 + 5)
}

fn waits_until_full(subject: &mut dyn Subject, loses_fractions: bool) -> Result<bool, Fault> {
    let probes = [
        (drained().take(1), 3_000.0),
        (Script::drained(5, 2.0, UNIX).take(1), 2_500.0),
        (drained().poll(400, 1), if loses_fractions { 3_000.0 } else { 2_600.0 }),
    ];
    for (script, until_full) in probes {
        let answer = last_answer(&script, subject)?;
        if answer.allowed || (answer.retry_after_ms - until_full).abs() > 2.0 {
            return Ok(false);
        }
    }
    // A limiter that gives nothing back until then, such as a fixed window, is telling the truth.
    Ok(last_answer(&drained().poll(1_200, 1), subject)?.allowed)
}
