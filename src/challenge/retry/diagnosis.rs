//! Names mistakes from probes, each of which looks at one habit whatever the others are.

use super::Requirement::{self, Attempts, Backoff, Cap, Deadline, Final, Jitter, RetryAfter};
use super::case::{Case, Reply};
use super::cases;
use super::judge::NOISE;
use super::spread::Spread;
use super::trial::Trial;
use crate::challenge::host::Host;
use crate::challenge::report::Fault;

/// An id, and the requirements that it is enough to break.
pub type Mistake = (&'static str, &'static [Requirement]);
type Findings = Result<Vec<(bool, Mistake)>, Fault>;

pub const OVERFLOW: Mistake = ("overflow", &[Cap]);
const BUSY: Reply = Reply::BUSY;

pub fn name(host: &mut dyn Host) -> Vec<Mistake> {
    let probes: [fn(&mut dyn Host) -> Findings; 4] = [of_calls, of_waits, of_header, of_deadline];
    // A probe that cannot finish names nothing.
    let findings = probes.into_iter().flat_map(|probe| probe(host).unwrap_or_default());
    findings.filter_map(|(is_present, mistake)| is_present.then_some(mistake)).collect()
}

fn of_calls(host: &mut dyn Host) -> Findings {
    let mut calls = |attempts, status| {
        Trial::play(Case::new(attempts, &[Reply::new(status)]), host).map(|trial| trial.runs[0].calls.len())
    };
    let (busy, throttled, after_success) = ([calls(3, 503)?, calls(5, 503)?], calls(3, 429)?, calls(3, 200)?);
    let finals = cases::FINAL.map(|status| calls(3, status)).into_iter().collect::<Result<Vec<_>, _>>()?;
    let spent = Trial::play(Case::new(3, &[BUSY]), host)?;
    let run = &spent.runs[0];
    Ok(vec![
        (after_success == 1 && finals.iter().all(|&calls| calls > 1), ("retries-final", &[Final])),
        (throttled == 1 && busy[0] > 1, ("gives-up-on-429", &[Attempts])),
        (busy == [4, 6], ("extra-attempt", &[Attempts])),
        (busy == [2, 4], ("missing-attempt", &[Attempts])),
        (run.ended > spent.replied(0, run.calls.len() - 1) + NOISE, ("sleeps-after-last", &[Attempts])),
    ])
}

fn of_waits(host: &mut dyn Host) -> Findings {
    let trial = Trial::play(cases::crowd(), host)?;
    let spreads: Vec<_> = (0..).map_while(|call| trial.crowd_waits(call)).map(Spread::new).collect();
    let [first, _, _, _, .., before_last, last] = &spreads[..] else { return Ok(Vec::new()) };
    let (base, cap) = (f64::from(trial.case.base_ms), f64::from(trial.case.cap_ms));
    let is_near = |value: f64, target: f64| (value - target).abs() <= 0.06 * target;
    let is_fixed = |spread: &Spread| spread.most - spread.least < NOISE;
    let is_full = |spread: &Spread| spread.is_even(spread.most) && spread.least < 0.06 * spread.most;
    let is_scaled = |factor: f64| {
        (is_fixed(first) || is_full(first))
            && (0..3).all(|call| is_near(spreads[call].most, factor * trial.case.ceiling(call)))
    };
    let is_upper_half = |spread: &Spread| spread.most > 0.0 && is_near(spread.least, spread.most / 2.0);
    let passes_cap = last.most > cap + NOISE;
    Ok(vec![
        (first.most > 0.0 && spreads.iter().all(is_fixed), ("no-jitter", &[Jitter])),
        (before_last.most > 2.0 * cap && last.most > 1.7 * before_last.most, ("no-cap", &[Cap])),
        (is_near(first.most, base) && spreads.iter().all(is_upper_half), ("equal-jitter", &[Jitter])),
        (
            passes_cap && !is_fixed(last) && last.least >= cap && is_near(last.most, before_last.most),
            ("jitter-after-cap", &[Backoff, Cap, Jitter]),
        ),
        (
            !is_fixed(first) && !passes_cap && last.quantile(0.5) > cap - NOISE,
            ("no-jitter-at-cap", &[Jitter]),
        ),
        (is_scaled(2.0), ("exponent-high", &[Backoff])),
        (is_scaled(0.5), ("exponent-low", &[Backoff])),
        (is_full(first) && trial.runs.iter().all(|run| !run.drew), ("own-random", &[Jitter])),
    ])
}

fn of_header(host: &mut dyn Host) -> Findings {
    let mut wait = |seconds, cap_ms| {
        let case = Case { cap_ms, ..Case::new(3, &[BUSY.after(seconds), Reply::new(200)]) };
        Trial::play(case, host).map(|trial| trial.wait(0, 0).unwrap_or(f64::NAN))
    };
    let (short, long, over_cap) = (wait(5, 60_000)?, wait(5000, 60_000)?, wait(5, 2000)?);
    // Room for a wrong backoff on top.
    let is_about = |wait: f64, least: f64| (least..least + 500.0).contains(&wait);
    Ok(vec![
        (short > 0.0 && is_about(short, 0.0) && is_about(long, 0.0), ("ignores-retry-after", &[RetryAfter])),
        (is_about(short, 0.0) && is_about(long, 5000.0), ("retry-after-in-ms", &[RetryAfter])),
        (is_about(short, 5000.0) && is_about(over_cap, 2000.0), ("retry-after-capped", &[RetryAfter])),
    ])
}

fn of_deadline(host: &mut dyn Host) -> Findings {
    let within = |reply| Case { deadline: Some(10), ..Case::new(4, &[reply]) };
    let unhurried = Trial::play(Case::new(4, &[BUSY]), host)?.runs.swap_remove(0);
    // A wait of NaN slips past a sound check of the deadline.
    if unhurried.bad_sleep.is_some() {
        return Ok(Vec::new());
    }
    let slow_call = Trial::play(within(BUSY.taking(1000)), host)?.runs[0].calls.len();
    let long_wait = Trial::play(Case { base_ms: 10_000, ..within(BUSY) }, host)?.runs[0].ended;
    Ok(vec![
        (slow_call > 2 && slow_call == unhurried.calls.len(), ("no-deadline", &[Deadline])),
        (slow_call == 1 && long_wait >= 10.0, ("sleeps-to-deadline", &[Deadline])),
    ])
}
