//! Names a submission's mistakes from its behaviour alone. A wrong name is worse than none.

use super::script::{KEY, Script, UNIX};
use super::subject::{Answer, Subject};
use super::theory::Theory;
use super::trial::last_answer;
use super::{Requirement, probes};
use crate::challenge::report::Fault;

/// Every mistake, in the order in which they are listed, with the requirements that it can break by itself.
pub const MISTAKES: [(&str, &[Requirement]); 16] = {
    use Requirement::{Burst, Cap, Fractions, NoSpend, PerKey, RetryAfter};
    [
        ("shared-bucket", &[PerKey]),
        ("no-cap", &[Cap]),
        ("lost-fractions", &[Fractions, RetryAfter, NoSpend]),
        ("wrong-wait", &[RetryAfter]),
        ("shared-refill-time", &[PerKey]),
        ("plain-object", &[Burst, PerKey]),
        ("starts-empty", &[Burst]),
        ("half-kept-fraction", &[Fractions, RetryAfter, NoSpend]),
        ("real-clock", &[Cap, Fractions, RetryAfter]),
        ("rate-per-millisecond", &[Fractions, RetryAfter]),
        ("denial-spends", &[NoSpend, Fractions, RetryAfter]),
        ("whole-token-wait", &[RetryAfter]),
        ("wait-in-seconds", &[RetryAfter]),
        ("wait-rounded-down", &[RetryAfter]),
        ("allowed-call-waits", &[RetryAfter]),
        ("rounding", &[Burst, Cap, Fractions, RetryAfter]),
    ]
};

/// A probe that ends in a fault names nothing.
pub fn name(subject: &mut dyn Subject) -> Vec<&'static str> {
    let mut found = from_theories(subject).unwrap_or_default();
    found.extend(uses_a_plain_object(subject).unwrap_or(false).then_some("plain-object"));
    MISTAKES.iter().map(|(id, _)| *id).filter(|id| found.contains(id)).collect()
}

fn from_theories(subject: &mut dyn Subject) -> Result<Vec<&'static str>, Fault> {
    let evidence = battery().map(|script| Ok((script.clone(), script.run(subject)?)));
    let evidence: Vec<_> = evidence.collect::<Result<_, Fault>>()?;
    let Some(theory) = Theory::fit(&evidence) else { return probes::starter_bugs(subject) };
    let mut found = theory.mistakes();
    if found.contains(&"real-clock") && subject.has_read_clock()? {
        found.retain(|id| *id != "real-clock");
    }
    let in_waits = theory.mistakes_in_waits(&evidence);
    let is_right_so_far = found.is_empty() && in_waits.as_ref().is_some_and(Vec::is_empty);
    found.extend(in_waits.into_iter().flatten());
    if evidence
        .iter()
        .flat_map(|(_, answers)| answers)
        .any(|answer| answer.allowed && answer.retry_after_ms > 0.0)
    {
        found.push("allowed-call-waits");
    }
    if is_right_so_far {
        found.extend(rounds_a_token_away(subject)?.then_some("rounding"));
        found.extend(rounds_waits_down(subject)?.then_some("wait-rounded-down"));
    }
    Ok(found)
}

/// A token takes a whole number of milliseconds at each of these rates, a multiple of 125, and no sum of these
/// gaps is one. So no call comes at a token's edge, and floats are as exact as integers.
fn battery() -> impl Iterator<Item = Script> {
    const EIGHTHS: [u64; 16] = [2, 2, 2, 3, 11, 1, 5, 19, 0, 6, 3, 90, 1, 13, 2, 7];
    // Without a cap, a long script may never run dry.
    let denials = |(capacity, rate)| {
        Script::new(capacity, rate, UNIX).overdraw().poll(128, 3).wait(1_378).overdraw().take(4)
    };
    let settings = [(3, 1.0), (5, 4.0), (2, 0.8)];
    let long = settings.map(|(capacity, rate)| {
        let alone = |script: Script, (step, eighths): (usize, &u64)| {
            script.wait(eighths * 125 + 3).take(if *eighths > 50 {
                capacity + 4
            } else {
                [1, 1, 3][step % 3]
            })
        };
        // What is left over after allowed calls tells a rounded refill from a denial that spends.
        let leftovers = Script::drained(capacity, rate, UNIX)
            .poll((1_500.0 / rate) as u64 + 3, 1)
            .poll((500.0 / rate) as u64 + 3, 1);
        let script = EIGHTHS.iter().enumerate().fold(leftovers.wait(20_003).overdraw(), alone);
        let script = script.wait(400_003).overdraw().take(8);
        let in_turn = |script: Script, (step, eighths): (usize, &u64)| {
            script
                .wait(eighths % 20 * 125 + 3)
                .key(["Bob", KEY, "7"][step % 3])
                .take([capacity + 1, 1][step % 2])
        };
        EIGHTHS.iter().enumerate().fold(script, in_turn)
    });
    settings.map(denials).into_iter().chain(long)
}

/// At rates whose interval no float holds, a new key sometimes gets one call too few, and never anything else.
fn rounds_a_token_away(subject: &mut dyn Subject) -> Result<bool, Fault> {
    let mut is_ever_short = false;
    for rate in [3.0, 7.0, 0.7, 0.03, 13.0, 333.333] {
        for (capacity, start) in [(1, UNIX), (2, UNIX), (5, UNIX), (7, 0), (10, UNIX), (20, 0)] {
            let answers = Script::new(capacity, rate, start).overdraw().run(subject)?;
            match answers.iter().filter(|answer| !answer.allowed).count() {
                1 => {}
                2 => is_ever_short = true,
                _ => return Ok(false),
            }
        }
    }
    Ok(is_ever_short)
}

fn rounds_waits_down(subject: &mut dyn Subject) -> Result<bool, Fault> {
    let mut wait =
        |rate| last_answer(&Script::drained(2, rate, 0).take(1), subject).map(|answer| answer.retry_after_ms);
    Ok(wait(3.0)? == 333.0 && wait(9.0)? == 111.0)
}

/// Names that every object inherits go wrong, and names that only look like them do not.
fn uses_a_plain_object(subject: &mut dyn Subject) -> Result<bool, Fault> {
    let mut answers =
        |key| -> Result<Vec<Answer>, Fault> { Script::new(2, 1.0, UNIX).key(key).overdraw().run(subject) };
    let usual = answers(KEY)?;
    let are_lookalikes_fine = answers("constructos")? == usual && answers("__prota__")? == usual;
    Ok(are_lookalikes_fine
        && ["constructor", "__proto__"].into_iter().any(|key| answers(key).as_ref() != Ok(&usual)))
}
