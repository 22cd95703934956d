//! Names mistakes from probes, each of which looks at one habit whatever the others are.

use super::case::{CROWD, Reply, RetryCase};
use super::cases;
use super::judge::LATE_CALL;
use super::requirements::{ATTEMPTS, BACKOFF, CAP, DEADLINE, FINAL, JITTER, RETRY_AFTER};
use super::spread::Waits;
use super::trial::{NOISE, RetryTrial};
use crate::challenge::contract::{Evidence, Id, KnownMistake, OrCrash};
use crate::challenge::subject::Subject;

pub const MISTAKES: &[KnownMistake] = &[
    KnownMistake { id: "retries-final", breaks: &[FINAL] },
    KnownMistake { id: "no-jitter", breaks: &[JITTER] },
    KnownMistake { id: "no-cap", breaks: &[CAP] },
    KnownMistake { id: "ignores-retry-after", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "no-deadline", breaks: &[DEADLINE] },
    KnownMistake { id: "gives-up-on-429", breaks: &[ATTEMPTS] },
    KnownMistake { id: "extra-attempt", breaks: &[ATTEMPTS] },
    KnownMistake { id: "missing-attempt", breaks: &[ATTEMPTS] },
    KnownMistake { id: "sleeps-after-last", breaks: &[ATTEMPTS] },
    KnownMistake { id: "equal-jitter", breaks: &[JITTER] },
    KnownMistake { id: "partial-jitter", breaks: &[BACKOFF, CAP, JITTER] },
    KnownMistake { id: "jitter-after-cap", breaks: &[BACKOFF, CAP, JITTER] },
    KnownMistake { id: "no-jitter-at-cap", breaks: &[JITTER] },
    KnownMistake { id: "own-random", breaks: &[JITTER] },
    KnownMistake { id: "exponent-high", breaks: &[BACKOFF] },
    KnownMistake { id: "exponent-low", breaks: &[BACKOFF] },
    KnownMistake { id: "first-retry-at-once", breaks: &[BACKOFF, JITTER] },
    KnownMistake { id: "sleep-not-awaited", breaks: &[BACKOFF, JITTER, RETRY_AFTER] },
    KnownMistake { id: "overflow", breaks: &[CAP] },
    KnownMistake { id: "retry-after-in-ms", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "retry-after-capped", breaks: &[RETRY_AFTER] },
    KnownMistake { id: "sleeps-to-deadline", breaks: &[DEADLINE] },
    KnownMistake { id: "real-clock", breaks: &[ATTEMPTS, DEADLINE] },
    KnownMistake { id: "sleeps-in-seconds", breaks: &[BACKOFF, CAP, JITTER, RETRY_AFTER] },
];

/// Whether each of some mistakes is present.
type Signs = OrCrash<Vec<(bool, Id)>, RetryCase>;

const BUSY: Reply = Reply::BUSY;

pub fn name(evidence: &Evidence, subject: &mut Subject) -> Vec<Id> {
    let probes: [fn(&mut Subject) -> Signs; 4] = [of_calls, of_waits, of_header, of_deadline];
    // A probe that cannot finish names nothing.
    let signs = probes.into_iter().flat_map(|probe| probe(subject).unwrap_or_default());
    let mut found: Vec<_> = signs.filter_map(|(is_present, mistake)| is_present.then_some(mistake)).collect();
    if evidence.has_failed(CAP) && !found.contains(&"no-cap") && overflows(subject) {
        found.push("overflow");
    }
    // Every wait is then a thousandth of its due, and the one after a header is no mistake of its own.
    if found.contains(&"sleeps-in-seconds") {
        found.retain(|&mistake| mistake != "retry-after-in-ms");
    }
    found
}

/// Late in a long outage, it asks to sleep for what is no length of time, or its language says that it overflowed.
fn overflows(subject: &mut Subject) -> bool {
    RetryTrial::play(cases::long_outage(), subject).is_ok_and(|trial| {
        let run = &trial.runs[0];
        run.overflow_line.is_some() || run.bad_sleep.as_ref().is_some_and(|(calls, _)| *calls > LATE_CALL)
    })
}

fn of_calls(subject: &mut Subject) -> Signs {
    let mut calls = |attempts, status| {
        RetryTrial::play(RetryCase::new(attempts, &[Reply::new(status)]), subject)
            .map(|trial| trial.runs[0].calls.len())
    };
    let busy = [calls(3, 503)?, calls(5, 503)?];
    let throttled = calls(3, 429)?;
    let after_success = calls(3, 200)?;
    let finals =
        cases::FINAL_STATUSES.map(|status| calls(3, status)).into_iter().collect::<Result<Vec<_>, _>>()?;
    let spent = RetryTrial::play(RetryCase::new(3, &[BUSY]), subject)?;
    let run = &spent.runs[0];
    Ok(vec![
        (after_success == 1 && finals.iter().all(|&calls| calls > 1), "retries-final"),
        (throttled == 1 && busy[0] > 1, "gives-up-on-429"),
        (busy == [4, 6], "extra-attempt"),
        (busy == [2, 4], "missing-attempt"),
        (run.ended > spent.replied(0, run.calls.len() - 1) + NOISE, "sleeps-after-last"),
    ])
}

fn of_waits(subject: &mut Subject) -> Signs {
    let trial = RetryTrial::play(cases::crowd(), subject)?;
    let spreads: Vec<_> = (0..)
        .map(|call| Waits::new(trial.waits_after(call)))
        .take_while(|spread| spread.count() >= CROWD)
        .collect();
    let [first, second, _, _, .., before_last, last] = &spreads[..] else { return Ok(Vec::new()) };
    let base = f64::from(trial.case.base_ms);
    let cap = f64::from(trial.case.cap_ms);
    let is_near = |value: f64, target: f64| (value - target).abs() <= 0.06 * target;
    let is_fixed = |spread: &Waits| spread.most - spread.least < NOISE;
    let is_full = |spread: &Waits| spread.chance_of_shape() > 1e-4 && spread.least < 0.15 * spread.most;
    let has_ceilings =
        |factor: f64| (0..3).all(|call| is_near(spreads[call].most, factor * trial.case.ceiling(call)));
    let is_scaled = |factor: f64| (is_fixed(first) || is_full(first)) && has_ceilings(factor);
    let is_upper_half = |spread: &Waits| spread.most > 0.0 && is_near(spread.least, spread.most / 2.0);
    let passes_cap = last.most > cap + NOISE;
    let is_equal = is_near(first.most, base) && spreads.iter().all(is_upper_half);
    let is_on_top =
        passes_cap && !is_fixed(last) && last.least >= cap && is_near(last.most, before_last.most);
    let has_floor = |spread: &Waits| spread.least > 0.08 * spread.most;
    let is_partial = !is_fixed(second) && !is_equal && !is_on_top && spreads.iter().all(has_floor);
    Ok(vec![
        (first.most > 0.0 && spreads.iter().all(is_fixed), "no-jitter"),
        (before_last.most > 2.0 * cap && last.most > 1.7 * before_last.most, "no-cap"),
        (is_equal, "equal-jitter"),
        (last.most == 0.0 && first.most == 0.0 && trial.runs[0].has_slept, "sleep-not-awaited"),
        (is_partial, "partial-jitter"),
        (first.most < NOISE && second.most > 0.0, "first-retry-at-once"),
        (is_on_top, "jitter-after-cap"),
        (!is_fixed(first) && !passes_cap && last.quantile(0.5) > cap - NOISE, "no-jitter-at-cap"),
        (is_scaled(2.0), "exponent-high"),
        (is_scaled(0.5), "exponent-low"),
        (has_ceilings(0.001), "sleeps-in-seconds"),
        (is_full(first) && trial.runs.iter().all(|run| run.draws == 0), "own-random"),
    ])
}

fn of_header(subject: &mut Subject) -> Signs {
    let mut wait = |status, seconds, cap_ms| {
        let case = RetryCase { cap_ms, ..RetryCase::new(3, &[Reply::new(status).after(seconds), Reply::OK]) };
        RetryTrial::play(case, subject).map(|trial| trial.wait(0, 0).unwrap_or(f64::NAN))
    };
    let short = wait(503, 5, 60_000)?;
    let long = wait(503, 5000, 60_000)?;
    let over_cap = wait(503, 5, 2000)?;
    let after_429 = wait(429, 5, 60_000)?;
    // Room for a wrong backoff on top.
    let is_about = |wait: f64, least: f64| (least..least + 500.0).contains(&wait);
    Ok(vec![
        (
            short > 0.0 && is_about(short, 0.0) && is_about(long, 0.0) && !is_about(after_429, 5000.0),
            "ignores-retry-after",
        ),
        (is_about(short, 0.0) && is_about(long, 5000.0), "retry-after-in-ms"),
        (is_about(short, 5000.0) && is_about(over_cap, 2000.0), "retry-after-capped"),
    ])
}

fn of_deadline(subject: &mut Subject) -> Signs {
    let within = |reply| RetryCase { deadline: Some(10), ..RetryCase::new(4, &[reply]) };
    let unhurried = RetryTrial::play(RetryCase::new(4, &[BUSY]), subject)?.runs.swap_remove(0);
    // A wait of NaN slips past a sound check of the deadline.
    if unhurried.bad_sleep.is_some() {
        return Ok(Vec::new());
    }
    let slow = RetryTrial::play(within(BUSY.taking(1000)), subject)?.runs.swap_remove(0);
    let slow_call = slow.calls.len();
    let heeds_deadline = slow_call < unhurried.calls.len();
    let reads_clock = unhurried.clock_reads + slow.clock_reads > 0;
    let long_wait = RetryTrial::play(RetryCase { base_ms: 10_000, ..within(BUSY) }, subject)?.runs[0].ended;
    Ok(vec![
        (slow_call > 2 && slow_call == unhurried.calls.len(), "no-deadline"),
        (slow_call == 1 && long_wait >= 10.0, "sleeps-to-deadline"),
        (heeds_deadline && !reads_clock, "real-clock"),
    ])
}
