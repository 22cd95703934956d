//! Names a submission's mistakes from its behaviour alone. A wrong name is worse than none.

use super::play::last_answer;
use super::requirements::{BURST, CAP, FRACTIONS, NO_SPEND, PER_KEY, RETRY_AFTER};
use super::script::{BucketScript, KEY, UNIX};
use super::theory::Theory;
use super::trial::BucketTrial;
use super::{adapter, probes};
use crate::challenge::contract::{Evidence, Id, KnownMistake, OrCrash};
use crate::challenge::subject::Subject;

pub const MISTAKES: &[KnownMistake] = &[
    KnownMistake { id: "shared-bucket", breaks: &[PER_KEY] },
    KnownMistake { id: "no-cap", breaks: &[CAP] },
    KnownMistake { id: "lost-fractions", breaks: &[FRACTIONS, NO_SPEND] },
    KnownMistake { id: "wrong-wait", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "shared-refill-time", breaks: &[PER_KEY] },
    KnownMistake { id: "plain-object", breaks: &[BURST, PER_KEY] },
    KnownMistake { id: "starts-empty", breaks: &[BURST] },
    KnownMistake { id: "half-kept-fraction", breaks: &[FRACTIONS, NO_SPEND] },
    KnownMistake { id: "real-clock", breaks: &[CAP, FRACTIONS, RETRY_AFTER] },
    KnownMistake { id: "rate-per-millisecond", breaks: &[FRACTIONS, RETRY_AFTER] },
    KnownMistake { id: "denial-spends", breaks: &[NO_SPEND, FRACTIONS, RETRY_AFTER] },
    KnownMistake { id: "whole-token-wait", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "wait-in-seconds", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "wait-rounded-down", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "allowed-call-waits", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "rounding", breaks: &[BURST, CAP, FRACTIONS, RETRY_AFTER] },
    KnownMistake { id: "fixed-window", breaks: &[CAP, FRACTIONS, RETRY_AFTER] },
    KnownMistake { id: "sliding-log", breaks: &[CAP, FRACTIONS, RETRY_AFTER] },
    KnownMistake { id: "evicted-too-soon", breaks: &[PER_KEY] },
    KnownMistake { id: "expired-too-soon", breaks: &[FRACTIONS] },
    KnownMistake { id: "idle-overflow", breaks: &[CAP, FRACTIONS] },
    KnownMistake { id: "shared-limiters", breaks: &[PER_KEY] },
    KnownMistake { id: "whole-seconds", breaks: &[CAP, FRACTIONS, RETRY_AFTER, NO_SPEND] },
];

type Probe = fn(&mut Subject) -> OrCrash<bool, BucketScript>;

/// A probe that ends in a fault names nothing.
pub fn name(standing: &Evidence, subject: &mut Subject) -> Vec<Id> {
    if let Ok(Some(algorithm)) = probes::other_algorithm(subject) {
        return vec![algorithm];
    }
    let mut found = from_theories(subject).unwrap_or_default();
    found.extend(uses_a_plain_object(subject).unwrap_or(false).then_some("plain-object"));
    found.extend(probes::limiters_share(subject).unwrap_or(false).then_some("shared-limiters"));

    // Each is tried only for a failure that has no name yet, since some take many calls.
    let long_probes: [(Id, Id, Probe); 4] = [
        ("whole-seconds", FRACTIONS, probes::counts_whole_seconds),
        ("idle-overflow", CAP, probes::overflows_when_idle),
        ("expired-too-soon", FRACTIONS, probes::expires_keys_too_soon),
        ("evicted-too-soon", PER_KEY, probes::evicts_keys_too_soon),
    ];
    for (mistake, requirement, probe) in long_probes {
        let explains =
            |known: &KnownMistake| found.contains(&known.id) && known.breaks.contains(&requirement);
        if standing.has_failed(requirement)
            && !MISTAKES.iter().any(explains)
            && probe(subject).unwrap_or(false)
        {
            found.push(mistake);
        }
    }
    found
}

fn from_theories(subject: &mut Subject) -> OrCrash<Vec<Id>, BucketScript> {
    let evidence =
        battery().map(|script| BucketTrial::run(script, subject)).collect::<Result<Vec<_>, _>>()?;
    let Some(theory) = Theory::fit(&evidence) else { return probes::starter_bugs(subject) };
    let mut found = theory.mistakes();
    if found.contains(&"real-clock") && adapter::has_read_clock(subject).unwrap_or(true) {
        found.retain(|id| *id != "real-clock");
    }
    // A limiter that is full again at every new instant fits that theory too.
    if found.contains(&"rate-per-millisecond")
        && last_answer(BucketScript::drained(3, 0.01, UNIX).poll(1, 1), subject)?.allowed
    {
        return Ok(Vec::new());
    }
    let in_waits = theory.mistakes_in_waits(&evidence);
    let is_right_so_far = found.is_empty() && in_waits.as_ref().is_some_and(Vec::is_empty);
    found.extend(in_waits.into_iter().flatten());
    let mut answers = evidence.iter().flat_map(|trial| &trial.answers);
    if answers.any(|answer| answer.allowed && answer.retry_after_ms > 0.0) {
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
fn battery() -> impl Iterator<Item = BucketScript> {
    const EIGHTHS: [u64; 16] = [2, 2, 2, 3, 11, 1, 5, 19, 0, 6, 3, 90, 1, 13, 2, 7];
    // Without a cap, a long script may never run dry.
    let denials = |(capacity, rate)| {
        BucketScript::new(capacity, rate, UNIX).overdraw().poll(128, 3).wait(1_378).overdraw().take(4)
    };
    let settings = [(3, 1.0), (5, 4.0), (2, 0.8)];
    let long = settings.map(|(capacity, rate)| {
        let alone = |script: BucketScript, (step, eighths): (usize, &u64)| {
            script.wait(eighths * 125 + 3).take(if *eighths > 50 {
                capacity + 4
            } else {
                [1, 1, 3][step % 3]
            })
        };
        // What is left over after allowed calls tells a rounded refill from a denial that spends.
        let leftovers = BucketScript::drained(capacity, rate, UNIX)
            .poll((1_500.0 / rate) as u64 + 3, 1)
            .poll((500.0 / rate) as u64 + 3, 1);
        let script = EIGHTHS.iter().enumerate().fold(leftovers.wait(20_003).overdraw(), alone);
        let script = script.wait(400_003).overdraw().take(8);
        let in_turn = |script: BucketScript, (step, eighths): (usize, &u64)| {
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
fn rounds_a_token_away(subject: &mut Subject) -> OrCrash<bool, BucketScript> {
    let mut is_ever_short = false;
    for rate in [3.0, 7.0, 0.7, 0.03, 13.0, 333.333] {
        for (capacity, start) in [(1, UNIX), (2, UNIX), (5, UNIX), (7, 0), (10, UNIX), (20, 0)] {
            let answers =
                BucketTrial::run(BucketScript::new(capacity, rate, start).overdraw(), subject)?.answers;
            match answers.iter().filter(|answer| !answer.allowed).count() {
                1 => {}
                2 => is_ever_short = true,
                _ => return Ok(false),
            }
        }
    }
    Ok(is_ever_short)
}

fn rounds_waits_down(subject: &mut Subject) -> OrCrash<bool, BucketScript> {
    let mut wait = |rate| {
        last_answer(BucketScript::drained(2, rate, 0).take(1), subject).map(|answer| answer.retry_after_ms)
    };
    Ok(wait(3.0)? == 333.0 && wait(9.0)? == 111.0)
}

/// Names that every object inherits go wrong, and names that only look like them do not.
fn uses_a_plain_object(subject: &mut Subject) -> OrCrash<bool, BucketScript> {
    let mut answers = |key| {
        BucketTrial::run(BucketScript::new(2, 1.0, UNIX).key(key).overdraw().key("bob").overdraw(), subject)
            .map(|trial| trial.answers)
    };
    let usual = answers(KEY)?;
    let are_lookalikes_fine = answers("constructos")? == usual && answers("__prota__")? == usual;
    Ok(are_lookalikes_fine
        && ["constructor", "__proto__"].into_iter().any(|key| answers(key).ok().as_ref() != Some(&usual)))
}
