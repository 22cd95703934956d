//! The contract, as checks on each step that a client took. How waits are spread is for `jitter`.

use super::requirements::{ATTEMPTS, BACKOFF, CAP, DEADLINE, FINAL, JITTER, RETRY_AFTER};
use super::spread::Waits;
use super::trial::{NOISE, RetryTrial};
use crate::challenge::contract::{Breach, Id};

/// After a wait this long, a float has too few digits left to measure the next one.
const IMMEASURABLE_MS: f64 = 1e10;

#[derive(Clone, Debug, PartialEq)]
pub enum FlawKind {
    /// It slept before its first call.
    Delayed,
    /// It called again, or returned, before the reply came.
    Impatient,
    CalledAfterSuccess,
    RetriedFinal,
    TooManyCalls,
    GaveUp,
    GaveUpWithTime,
    Lingered,
    WrongReply,
    LateCall,
    BadSleep(String),
    Overflow {
        line: u32,
    },
    OverCeiling,
    TooSoon,
    LongAfterHeader,
    Unrepeatable {
        twin: f64,
    },
    SameDraw,
    FewDraws {
        draws: usize,
    },
    UnderCeiling(Waits),
    Bunched(Waits),
}

/// What a client did wrong after one of its calls.
#[derive(Clone, Debug, PartialEq)]
pub struct RetryFlaw {
    pub kind: FlawKind,
    pub client: usize,
    pub call: usize,
}

impl RetryFlaw {
    pub fn breaking(self, requirement: Id) -> Breach<Self> {
        let may_echo: &[Id] = match self.kind {
            // Each of these could come of another requirement's fault: a wrong ceiling, or a reply that is never retried.
            FlawKind::LongAfterHeader => &[BACKOFF, CAP],
            FlawKind::GaveUpWithTime => &[BACKOFF, CAP, ATTEMPTS],
            FlawKind::BadSleep(_) | FlawKind::TooSoon
                if requirement == RETRY_AFTER && self.call >= LATE_CALL =>
            {
                &[CAP]
            }
            FlawKind::UnderCeiling(_) if requirement == CAP && self.call < LATE_CALL => &[BACKOFF],
            // One client's many waits mix the ceiling with the jitter.
            FlawKind::UnderCeiling(_) if requirement == CAP => &[JITTER],
            FlawKind::Bunched(_) if self.call >= LATE_CALL => &[BACKOFF],
            _ => &[],
        };
        Breach { requirement, may_echo, flaw: self }
    }
}

/// No ceiling that the grader sends is still doubling by this call, and no sum has overflowed before it.
pub const LATE_CALL: usize = 16;

pub fn breaches(trial: &RetryTrial) -> Vec<Breach<RetryFlaw>> {
    let mut breaches = Vec::new();
    for (client, run) in trial.runs.iter().enumerate() {
        if run.calls[0] > NOISE {
            breaches.push(RetryFlaw { kind: FlawKind::Delayed, client, call: 0 }.breaking(ATTEMPTS));
        }
        for call in 0..run.calls.len() {
            let next_step = of_next_step(trial, client, call);
            // The contract says nothing of a wait before a call that should not have been made, or of what follows it.
            let is_over = next_step.is_some() || trial.wait(client, call) > Some(IMMEASURABLE_MS);
            let found = next_step.or_else(|| of_wait(trial, client, call));
            breaches.extend(
                found.map(|(kind, requirement)| RetryFlaw { kind, client, call }.breaking(requirement)),
            );
            if is_over {
                break;
            }
        }
    }
    breaches
}

pub fn ceiling_rule(trial: &RetryTrial, call: usize) -> Id {
    if trial.case.is_capped(call) { CAP } else { BACKOFF }
}

/// Whether the client was right to call again, or to stop.
fn of_next_step(trial: &RetryTrial, client: usize, call: usize) -> Option<(FlawKind, Id)> {
    let case = &trial.case;
    let run = &trial.runs[client];
    let reply = case.reply(call);
    let replied = trial.replied(client, call);
    let must_stop = if reply.status < 400 {
        Some((FlawKind::CalledAfterSuccess, ATTEMPTS))
    } else if !reply.is_worth_retrying() {
        Some((FlawKind::RetriedFinal, FINAL))
    } else {
        (call + 1 >= case.max_attempts as usize).then_some((FlawKind::TooManyCalls, ATTEMPTS))
    };
    let stopped_by = must_stop.as_ref().map_or(DEADLINE, |(_, requirement)| *requirement);
    let has_lingered = run.ended > replied + NOISE;

    match (run.calls.get(call + 1), run.status) {
        (Some(&next), _) if next < replied - NOISE => Some((FlawKind::Impatient, ATTEMPTS)),
        (Some(&next), _) => {
            must_stop.or((next >= case.deadline_ms()).then_some((FlawKind::LateCall, DEADLINE)))
        }
        (None, None) => (must_stop.is_some() && has_lingered).then_some((FlawKind::Lingered, stopped_by)),
        (None, Some(_)) if run.ended < replied - NOISE => Some((FlawKind::Impatient, ATTEMPTS)),
        (None, Some(_)) if must_stop.is_none() && case.deadline.is_none() => {
            Some((FlawKind::GaveUp, ATTEMPTS))
        }
        (None, Some(_)) if must_stop.is_none() && trial.any_wait_fits(client, call) => {
            Some((FlawKind::GaveUpWithTime, DEADLINE))
        }
        (None, Some(_)) if has_lingered => Some((FlawKind::Lingered, stopped_by)),
        (None, Some(status)) => {
            (status != f64::from(reply.status)).then_some((FlawKind::WrongReply, stopped_by))
        }
    }
}

fn of_wait(trial: &RetryTrial, client: usize, call: usize) -> Option<(FlawKind, Id)> {
    let run = &trial.runs[client];
    let reply = trial.case.reply(call);
    let has_header = reply.retry_after.is_some();
    let requirement = if has_header { RETRY_AFTER } else { ceiling_rule(trial, call) };
    if let Some((calls, argument)) = &run.bad_sleep
        && *calls == call + 1
    {
        return Some((FlawKind::BadSleep(argument.clone()), requirement));
    }
    let wait = trial.wait(client, call);
    if let (None, Some(line)) = (wait, run.overflow_line) {
        return Some((FlawKind::Overflow { line }, CAP));
    }
    if wait.is_some_and(|wait| wait < reply.least_wait() - NOISE) {
        return Some((FlawKind::TooSoon, requirement));
    }
    // A client that was stopped in its sleep may have waited too long already.
    let so_far = wait.unwrap_or(run.ended - trial.replied(client, call));
    let is_long = so_far > reply.least_wait() + trial.case.ceiling(call) + NOISE;
    is_long
        .then_some((if has_header { FlawKind::LongAfterHeader } else { FlawKind::OverCeiling }, requirement))
}
