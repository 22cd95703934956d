//! Finds mistakes that fit no theory. Each probe is blind to the other mistakes, and asks for its own one's exact
//! signature.

use super::cases::MOST_KEYS;
use super::play::{allowed, last_answer};
use super::script::{BucketScript, KEY, UNIX, YEAR};
use super::trial::BucketTrial;
use crate::challenge::contract::{Id, OrCrash};
use crate::challenge::subject::Subject;

/// Every probe starts from a drained bucket, which only means something if a new one is full.
fn new_keys_start_full(subject: &mut Subject) -> OrCrash<bool, BucketScript> {
    Ok(allowed(drained().take(1), subject)? == 3)
}

pub fn starter_bugs(subject: &mut Subject) -> OrCrash<Vec<Id>, BucketScript> {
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
fn drained() -> BucketScript {
    BucketScript::drained(3, 1.0, UNIX)
}

fn shares_a_bucket(subject: &mut Subject) -> OrCrash<bool, BucketScript> {
    let one_each = (0..6).fold(BucketScript::new(5, 1.0, UNIX), |script, client| {
        script.key(["alice", "Bob", "7", "/eve.x", "Zoe Q", "mallory"][client]).take(1)
    });
    Ok(allowed(one_each, subject)? == 5 && allowed(drained().key("Bob").take(3), subject)? == 3)
}

fn has_no_cap(subject: &mut Subject) -> OrCrash<bool, BucketScript> {
    Ok(allowed(drained().wait(10_200).take(12), subject)? == 3 + 10
        && allowed(drained().wait(400_200).take(402), subject)? == 3 + 400)
}

/// A denial that spends also starves a poller, but keeps what is left over after an allowed call.
fn loses_fractions(subject: &mut Subject) -> OrCrash<bool, BucketScript> {
    Ok(allowed(drained().poll(900, 5), subject)? == 3
        && allowed(drained().poll(1_900, 1).poll(900, 1), subject)? == 3 + 1
        && allowed(BucketScript::drained(9, 4.0, UNIX).wait(1_400).take(7), subject)? == 9 + 5)
}

fn waits_until_full(subject: &mut Subject, loses_fractions: bool) -> OrCrash<bool, BucketScript> {
    let probes = [
        (drained().take(1), 3_000.0),
        (BucketScript::drained(5, 2.0, UNIX).take(1), 2_500.0),
        (drained().poll(400, 1), if loses_fractions { 3_000.0 } else { 2_600.0 }),
    ];
    for (script, until_full) in probes {
        let answer = last_answer(script, subject)?;
        if answer.allowed || (answer.retry_after_ms - until_full).abs() > 2.0 {
            return Ok(false);
        }
    }
    // A limiter that gives nothing back until then, such as a fixed window, is telling the truth.
    Ok(last_answer(drained().poll(1_200, 1), subject)?.allowed)
}

/// What one limiter gives a key, a second no longer has for it.
pub fn limiters_share(subject: &mut Subject) -> OrCrash<bool, BucketScript> {
    let second = drained().add_limiter(3, 1.0).limiter(1).take(3);
    Ok(new_keys_start_full(subject)? && allowed(second, subject)? == 3)
}

/// At four tokens a second, a drained bucket gets them four at a time.
pub fn counts_whole_seconds(subject: &mut Subject) -> OrCrash<bool, BucketScript> {
    for (wait_ms, earned) in [(900, 0), (1_400, 4), (2_900, 8)] {
        if allowed(BucketScript::drained(20, 4.0, UNIX).wait(wait_ms).take(20), subject)? != 20 + earned {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A client takes one of five calls, the other four 300 ms later, and then whatever it can get. A bucket gives it
/// one call at a time. A fixed window gives it five at once, and a log gives them back as they were taken.
pub fn other_algorithm(subject: &mut Subject) -> OrCrash<Option<Id>, BucketScript> {
    const ON_THE_MINUTE: u64 = UNIX - UNIX % 60_000;
    let greedy = |script: BucketScript| script.wait(300).overdraw();
    let trial =
        BucketTrial::run(BucketScript::new(5, 1.0, ON_THE_MINUTE).take(1).repeat(42, greedy), subject)?;
    let volleys = trial.answers[1..].chunks(6);
    let granted: Vec<_> =
        volleys.map(|volley| volley.iter().filter(|answer| answer.allowed).count()).collect();
    if granted[..2] != [4, 0] {
        return Ok(None);
    }
    let later: Vec<_> = granted[2..].iter().copied().filter(|&count| count > 0).collect();
    Ok(match later[..] {
        [5, 5, ..] if later.iter().all(|&count| count == 5) => Some("fixed-window"),
        [1, 4, 1, 4, ..] => Some("sliding-log"),
        _ => None,
    })
}

/// After a short silence a drained key has what it earned. After a longer one it is suddenly full.
pub fn expires_keys_too_soon(subject: &mut Subject) -> OrCrash<bool, BucketScript> {
    for (step, idle_ms) in [50, 2_500, 90_000, 950_000, 7_250_000, 90_050_000].into_iter().enumerate() {
        let earned = (idle_ms / 100_000) as usize;
        let capacity = earned + 3;
        let script = BucketScript::drained(capacity as u32, 0.01, UNIX).wait(idle_ms).overdraw();
        let allowed = allowed(script, subject)?;
        if allowed != capacity + earned {
            return Ok(step > 0 && allowed == 2 * capacity);
        }
    }
    Ok(false)
}

/// A drained key is full again after many others have come, though not after one.
pub fn evicts_keys_too_soon(subject: &mut Subject) -> OrCrash<bool, BucketScript> {
    for (capacity, earned, crowd) in [(3, 0, 1_100), (1_000, 900, 1_100), (3, 0, MOST_KEYS - 1)] {
        let mut after = |others: u32| -> OrCrash<u32, BucketScript> {
            let silent = BucketScript::drained(capacity, 0.01, UNIX).earn(f64::from(earned) + 0.1);
            let trial = BucketTrial::run(silent.visit(0..others, 1).key(KEY).overdraw(), subject)?;
            let back = &trial.answers[(capacity + others) as usize..];
            Ok(back.iter().filter(|answer| answer.allowed).count() as u32)
        };
        if after(crowd)? == capacity && after(1)? == earned {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A bucket that fills in seconds is full after a moment more, but not after days.
pub fn overflows_when_idle(subject: &mut Subject) -> OrCrash<bool, BucketScript> {
    let mut is_ever_short = false;
    for rate in [2.0, 1000.0] {
        let mut after = |idle_ms| allowed(BucketScript::drained(4, rate, 0).wait(idle_ms).take(4), subject);
        if after(2_010)? != 8 {
            return Ok(false);
        }
        for idle_ms in [3_600_000, 86_400_000, (1 << 31) + 5, (1 << 32) + 1, YEAR] {
            is_ever_short |= after(idle_ms)? < 8;
        }
    }
    Ok(is_ever_short)
}
