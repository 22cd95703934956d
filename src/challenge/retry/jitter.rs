//! Judges how waits are spread, without assuming how a draw becomes a wait.
//!
//! Most loops multiply the ceiling by a draw, and one client is enough to see that they did. Any other wait is looked
//! at again in a crowd, and in a larger crowd if that leaves doubt.

use super::case::{CROWD, Chance, RetryCase, SHORT_OUTAGE};
use super::judge::{FlawKind, LATE_CALL, RetryFlaw, ceiling_rule};
use super::requirements::JITTER;
use super::spread::{ROUNDING_MS, Waits};
use super::trial::{NOISE, RetryTrial};
use crate::challenge::contract::Breach;

/// Full jitter gives a spread that is this unlikely once in ten million gradings, at a hundred spreads each.
const IMPOSSIBLE: f64 = 1e-9;
const DOUBTFUL: f64 = 0.003;
const MOST_DRAWS: usize = 5_000;
const LARGE_CROWD: usize = 8 * CROWD;
/// How far a wait may be from its draw's share of the ceiling, if it was rounded.
const ONE_MS: f64 = 1.0 + NOISE;

pub fn breaches(trial: &RetryTrial) -> Vec<Breach<RetryFlaw>> {
    // That has been charged already.
    if trial.has_bad_wait() {
        Vec::new()
    } else if trial.case.is_crowd() {
        waits_made(trial).flat_map(|call| of_crowd(trial, call)).collect()
    } else {
        of_long_outage(trial)
    }
}

pub fn closer_look(trial: &RetryTrial) -> Option<RetryCase> {
    if trial.runs[0].overflow_line.is_some() {
        return None;
    }
    let (clients, call) = match trial.case.chance {
        Chance::Crowd { clients: CROWD, .. } => (LARGE_CROWD, last_doubtful_wait(trial)?),
        Chance::Crowd { .. } => return None,
        _ => (CROWD, wait_to_look_into(trial)?),
    };
    Some(RetryCase { chance: Chance::Crowd { clients, is_follow_up: true }, ..trial.case.up_to(call) })
}

fn waits_made(trial: &RetryTrial) -> std::ops::Range<usize> {
    0..trial.runs.iter().map(|run| run.calls.len() - 1).max().unwrap_or(0)
}

/// A crowd that goes as far as the last unexplained wait meets the earlier ones too. Far into a long outage that is
/// costly, and is worth it only for a loop whose waits were all plain until then.
fn wait_to_look_into(trial: &RetryTrial) -> Option<usize> {
    let draws: Vec<_> = trial.case.draws()[0].in_turn().take(trial.runs[0].draws.min(MOST_DRAWS)).collect();
    let unexplained: Vec<_> = waits_made(trial).filter(|&call| !is_plain(trial, call, &draws)).collect();
    let &first = unexplained.first()?;
    let &last = unexplained.last()?;
    let is_early = |call: usize| call < SHORT_OUTAGE as usize;
    if is_early(last) { Some(last) } else { (!is_early(first)).then_some(first) }
}

/// Whether a lone client took one draw for this wait, and waited that share of the ceiling, from either end.
fn is_plain(trial: &RetryTrial, call: usize, draws: &[f64]) -> bool {
    let Some(wait) = trial.free_wait(0, call) else { return true };
    let reply = trial.case.reply(call);
    if reply.retry_after.is_some() && (wait - reply.least_wait()).abs() <= NOISE {
        return true;
    }
    let drawn = &trial.runs[0].drawn;
    let Some(&[draw]) = draws.get(drawn[call]..drawn[call + 1]) else { return false };
    let ceiling = trial.case.ceiling(call);
    let shares = [draw * ceiling, (1.0 - draw) * ceiling];
    // The jitter may be added to a header, or take its place if it is longer.
    let jitters = [wait - reply.least_wait(), wait];
    jitters.iter().any(|jitter| shares.iter().any(|share| (jitter - share).abs() <= ONE_MS))
}

fn last_doubtful_wait(trial: &RetryTrial) -> Option<usize> {
    waits_made(trial).rfind(|&call| {
        free_spread(trial, call).is_some_and(|spread| {
            spread.chance_of_reach(trial.case.ceiling(call)).min(spread.chance_of_shape()) < DOUBTFUL
        })
    })
}

/// After a header, any wait within its bounds is right.
fn free_spread(trial: &RetryTrial, call: usize) -> Option<Waits> {
    trial.case.reply(call).retry_after.is_none().then(|| Waits::new(trial.waits_after(call)))
}

fn of_crowd(trial: &RetryTrial, call: usize) -> Vec<Breach<RetryFlaw>> {
    let mut breaches = free_spread(trial, call).map_or(Vec::new(), |spread| of_spread(trial, call, spread));
    let flaw = |kind| RetryFlaw { kind, client: 0, call }.breaking(JITTER);
    if breaches.iter().all(|breach| breach.requirement != JITTER) {
        breaches.extend(differing_twins(trial, call).map(|flaw| flaw.breaking(JITTER)));
        breaches.extend(repeats_a_draw(trial, call).then(|| flaw(FlawKind::SameDraw)));
    }
    breaches
}

fn of_spread(trial: &RetryTrial, call: usize, spread: Waits) -> Vec<Breach<RetryFlaw>> {
    let flaw = |kind| RetryFlaw { kind, client: 0, call };
    let mut breaches = Vec::new();
    if trial.wait(0, call).is_none() {
        return breaches;
    }
    if spread.chance_of_reach(trial.case.ceiling(call)) < IMPOSSIBLE {
        breaches.push(flaw(FlawKind::UnderCeiling(spread.clone())).breaking(ceiling_rule(trial, call)));
    }
    if spread.chance_of_shape() < IMPOSSIBLE {
        breaches.push(flaw(FlawKind::Bunched(spread)).breaking(JITTER));
    }
    breaches
}

fn differing_twins(trial: &RetryTrial, call: usize) -> Option<RetryFlaw> {
    let Chance::Crowd { clients, .. } = trial.case.chance else { return None };
    // A crowd that was cut short may lack them.
    trial.runs.get(clients)?;
    let twin = trial.wait(clients, call)?;
    let client = clients - 1;
    ((twin - trial.wait(client, call)?).abs() > NOISE).then_some(RetryFlaw {
        kind: FlawKind::Unrepeatable { twin },
        client,
        call,
    })
}

/// Whether every client waited the same share of its ceiling as it had the time before.
fn repeats_a_draw(trial: &RetryTrial, call: usize) -> bool {
    let case = &trial.case;
    let is_bare = |call| case.reply(call).retry_after.is_none();
    if call == 0 || !is_bare(call) || !is_bare(call - 1) || trial.wait(0, call).is_none() {
        return false;
    }
    let share = |client, call| Some(trial.free_wait(client, call)? / case.ceiling(call));
    let changes: Vec<_> = (0..trial.runs.len())
        .filter_map(|client| Some((share(client, call)? - share(client, call - 1)?).abs()))
        .collect();
    let rounding = ROUNDING_MS / case.ceiling(call - 1);
    // Waits that are all tiny are alike, whatever was drawn.
    let is_measurable = (0..trial.runs.len()).any(|client| share(client, call) > Some(4.0 * rounding));
    // Two even shares are within 0.2 of each other with a chance of 0.36, and 32 pairs with one of 10⁻¹⁴.
    is_measurable && changes.len() >= CROWD / 2 && changes.iter().all(|&change| change <= rounding)
}

/// One client's many waits at the cap: all together, which is a finer test than a crowd's, then a stretch at a time.
fn of_long_outage(trial: &RetryTrial) -> Vec<Breach<RetryFlaw>> {
    let is_bare = |call: &usize| trial.case.reply(*call).retry_after.is_none();
    let waits: Vec<_> =
        (LATE_CALL..).take_while(is_bare).map_while(|call| trial.free_wait(0, call)).collect();
    let is_in_bounds = waits.iter().all(|&wait| wait <= f64::from(trial.case.cap_ms) + NOISE);
    if waits.len() < CROWD || !is_in_bounds || matches!(trial.case.chance, Chance::Steady(_)) {
        return Vec::new();
    }
    let stretches = (CROWD..=waits.len()).rev().step_by(CROWD).map(|end| end - CROWD..end);
    let judge = |stretch: std::ops::Range<usize>| {
        of_spread(trial, LATE_CALL + stretch.end - 1, Waits::new(waits[stretch].to_vec()))
    };
    let mut breaches: Vec<_> = std::iter::once(0..waits.len()).chain(stretches).flat_map(judge).collect();

    let last = LATE_CALL + waits.len() - 1;
    let draws = trial.runs[0].drawn[last + 1];
    if draws < waits.len() {
        breaches
            .push(RetryFlaw { kind: FlawKind::FewDraws { draws }, client: 0, call: last }.breaking(JITTER));
    }
    breaches
}
