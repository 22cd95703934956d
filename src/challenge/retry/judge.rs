//! The contract, as checks on what the clients did. Nothing here depends on how a draw becomes a wait.

use super::Requirement;
use super::case::{CROWD, Chance};
use super::spread::Spread;
use super::trial::Trial;

/// Float error in a sum of sleeps, in milliseconds.
pub const NOISE: f64 = 0.001;
/// A crowd's waits come within this share of each end of their range. Independent draws miss an end 3 times in 100,000.
const EDGE: f64 = 0.15;
/// No ceiling that the grader sends is still doubling by this call, and no sum has overflowed before it.
pub const LATE_CALL: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    CalledAfterSuccess,
    RetriedFinal,
    TooManyCalls,
    GaveUp,
    GaveUpWithTime,
    Lingered,
    WrongReply,
    LateCall,
    BadSleep(String),
    OverCeiling,
    TooSoon,
    LongAfterHeader,
    Unrepeatable,
    UnderCeiling(Spread),
    Bunched(Spread),
}

/// What a client did wrong after one of its calls.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub kind: Kind,
    pub breaks: Requirement,
    pub client: usize,
    pub call: usize,
}

impl Flaw {
    pub fn is_like(&self, other: &Self) -> bool {
        self.breaks == other.breaks
            && std::mem::discriminant(&self.kind) == std::mem::discriminant(&other.kind)
    }

    /// Whether a wrong ceiling is enough to cause it.
    pub fn may_echo_backoff(&self) -> bool {
        matches!(self.kind, Kind::LongAfterHeader | Kind::GaveUpWithTime | Kind::UnderCeiling(_))
    }
}

pub fn flaws(trial: &Trial) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (client, run) in trial.runs.iter().enumerate() {
        for call in 0..run.calls.len() {
            let (wait, next) = (of_wait(trial, client, call), of_next_step(trial, client, call));
            // The contract says nothing of what follows a call that should not have been made.
            let is_over = next.is_some();
            flaws.extend(wait.into_iter().chain(next).map(|(kind, breaks)| Flaw {
                kind,
                breaks,
                client,
                call,
            }));
            if is_over {
                break;
            }
        }
    }
    match trial.case.chance {
        Chance::Crowd => flaws.extend(of_crowd(trial)),
        Chance::Shuffled(_) => flaws.extend(of_long_outage(trial)),
        Chance::Steady(_) => {}
    }
    flaws
}

fn ceiling_rule(trial: &Trial, call: usize) -> Requirement {
    if trial.case.is_capped(call) { Requirement::Cap } else { Requirement::Backoff }
}

/// Whether the client was right to call again, or to stop.
fn of_next_step(trial: &Trial, client: usize, call: usize) -> Option<(Kind, Requirement)> {
    let (case, run) = (&trial.case, &trial.runs[client]);
    let (reply, replied) = (case.reply(call), trial.replied(client, call));
    let must_stop = if reply.status < 400 {
        Some((Kind::CalledAfterSuccess, Requirement::Attempts))
    } else if !reply.is_worth_retrying() {
        Some((Kind::RetriedFinal, Requirement::Final))
    } else {
        (call + 1 >= case.max_attempts as usize).then_some((Kind::TooManyCalls, Requirement::Attempts))
    };
    if let Some(&next) = run.calls.get(call + 1) {
        return must_stop.or((next >= case.deadline_ms()).then_some((Kind::LateCall, Requirement::Deadline)));
    }
    let any_wait_fits = replied + reply.least_wait() + case.ceiling(call) + NOISE < case.deadline_ms();
    let stopped_by = must_stop.as_ref().map_or(Requirement::Deadline, |(_, rule)| *rule);
    if must_stop.is_none() && case.deadline.is_none() {
        Some((Kind::GaveUp, Requirement::Attempts))
    } else if must_stop.is_none() && any_wait_fits {
        Some((Kind::GaveUpWithTime, Requirement::Deadline))
    } else if run.ended > replied + NOISE {
        Some((Kind::Lingered, stopped_by))
    } else {
        (run.status != Some(reply.status.into())).then_some((Kind::WrongReply, stopped_by))
    }
}

fn of_wait(trial: &Trial, client: usize, call: usize) -> Option<(Kind, Requirement)> {
    let reply = trial.case.reply(call);
    let rule = if reply.retry_after.is_some() { Requirement::RetryAfter } else { ceiling_rule(trial, call) };
    if let Some((calls, argument)) = &trial.runs[client].bad_sleep
        && *calls == call + 1
    {
        return Some((Kind::BadSleep(argument.clone()), rule));
    }
    let over_least = trial.wait(client, call)? - reply.least_wait();
    let is_long = over_least > trial.case.ceiling(call) + NOISE;
    match reply.retry_after {
        Some(_) if over_least < -NOISE => Some((Kind::TooSoon, rule)),
        Some(_) => is_long.then_some((Kind::LongAfterHeader, rule)),
        None => is_long.then_some((Kind::OverCeiling, rule)),
    }
}

/// The shape is judged apart from the scale, so that a wrong ceiling does not also count as wrong jitter.
fn of_crowd(trial: &Trial) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (call, waits) in (0..).map_while(|call| Some((call, trial.crowd_waits(call)?))) {
        let mut add = |kind, breaks| flaws.push(Flaw { kind, breaks, client: 0, call });
        let spread = Spread::new(waits);
        if spread.most < (1.0 - EDGE) * trial.case.ceiling(call) {
            add(Kind::UnderCeiling(spread.clone()), ceiling_rule(trial, call));
        }
        if spread.least > EDGE * spread.most || !spread.is_even(spread.most) {
            add(Kind::Bunched(spread), Requirement::Jitter);
        } else if trial.wait(0, call) != trial.wait(CROWD, call) {
            add(Kind::Unrepeatable, Requirement::Jitter);
        }
    }
    flaws
}

/// One client's many waits at the cap: all together, which is a finer test than a crowd's, then a stretch at a time.
fn of_long_outage(trial: &Trial) -> Option<Flaw> {
    let waits: Vec<_> = (LATE_CALL..).map_while(|call| trial.wait(0, call)).collect();
    let whole = (waits.len() > CROWD).then_some((waits.len(), &waits[..]));
    let stretches = (CROWD..=waits.len()).rev().step_by(CROWD).map(|end| (end, &waits[end - CROWD..end]));
    whole.into_iter().chain(stretches).find_map(|(end, waits)| {
        let spread = Spread::new(waits.to_vec());
        let (call, breaks) = (LATE_CALL + end - 1, Requirement::Jitter);
        let is_even = spread.is_even(trial.case.cap_ms.into());
        (!is_even).then_some(Flaw { kind: Kind::Bunched(spread), breaks, client: 0, call })
    })
}
