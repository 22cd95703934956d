//! What helped and what hurt, found by playing the same traffic again with each change undone.

use serde::Serialize;
use tsify::Tsify;

use super::cases::{Case, SECONDS, TRIGGER_AT};
use super::defences::{Defences, LEVERS};
use super::score::{Card, GOALS, GOODPUT, LATENCY, Score, amount, answers_most};
use crate::lab::{Bench, Halt, Recording};
use crate::message::Message;
use crate::sim::{Figures, Reason};

/// A smaller change in a shortfall is not worth a remark, unless it decides the goal.
const NOTABLE: f64 = 0.03;
/// In points of goodput. A smaller loss may be only the requests in hand when a run ends.
const FEWER: f64 = 0.5;
const AFTERMATH_SECONDS: f64 = 8.0;

/// One change that the learner made.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct IncidentNote {
    pub control: &'static str,
    /// The value that undoes it.
    pub untouched: f64,
    #[tsify(type = r#""helped" | "hurt" | "mixed" | "spare" | "idle""#)]
    pub effect: &'static str,
    pub evidence: Vec<Message>,
}

/// The goal to which `better` comes nearest, compared with `worse`, if any is notably nearer.
fn gain(case: &Case, better: &Score, worse: &Score) -> Option<usize> {
    let mut best = None;
    let mut most = NOTABLE;
    for goal in 0..GOALS.len() {
        let decides = case.shortfall(goal, better) == 0.0 && case.shortfall(goal, worse) > 0.0;
        let gain = case.shortfall(goal, worse) - case.shortfall(goal, better) + f64::from(u8::from(decides));
        if gain > most && (goal != LATENCY || answers_most(better)) {
            best = Some(goal);
            most = gain;
        }
    }
    best
}

fn answers_fewer(score: &Score, other: &Score) -> bool {
    score[GOODPUT] <= other[GOODPUT] - FEWER
}

fn compare(id: &'static str, goal: usize, with: &Score, without: &Score) -> Message {
    Message::new(id)
        .with("goal", GOALS[goal])
        .with("with", amount(goal, with))
        .with("without", amount(goal, without))
}

pub fn notes(
    case: &Case,
    defences: &Defences,
    seed: u64,
    bench: &mut Bench,
) -> Result<Vec<IncidentNote>, Halt> {
    let mut worst = |defences: Defences| Card::new(case, &defences, seed, bench).map(|card| card.worst);
    let with = worst(*defences)?;
    let nothing = worst(Defences::untouched())?;
    let mut notes = Vec::new();
    for (lever, control) in LEVERS.iter().enumerate() {
        let value = defences.0[lever];
        if value == control.default {
            continue;
        }
        let without = worst(defences.with(lever, control.default))?;
        let mut won = gain(case, &with, &without);
        let mut lost = gain(case, &without, &with);
        // A gain that is bought with answers cuts both ways, even where the goodput goal can spare them.
        if won.is_some() && answers_fewer(&with, &without) {
            lost = lost.or(Some(GOODPUT));
        } else if lost.is_some() && answers_fewer(&without, &with) {
            won = won.or(Some(GOODPUT));
        }
        let mut evidence = Vec::new();
        for goal in [won, lost].into_iter().flatten() {
            evidence.push(compare("note-undone", goal, &with, &without));
        }
        let effect =
            match (won, lost) {
                (Some(_), Some(_)) => "mixed",
                (Some(_), None) => "helped",
                (None, Some(_)) => "hurt",
                // Of two cures for one fault, neither is missed. Trying it alone tells it from a useless change.
                (None, None) => {
                    let alone = worst(Defences::untouched().with(lever, value))?;
                    let goal = gain(case, &alone, &nothing).filter(|_| !answers_fewer(&alone, &nothing));
                    evidence.push(goal.map_or(Message::new("note-idle"), |goal| {
                        compare("note-alone", goal, &alone, &nothing)
                    }));
                    if goal.is_some() { "spare" } else { "idle" }
                }
            };
        notes.push(IncidentNote { control: control.id, untouched: control.default, effect, evidence });
    }
    Ok(notes)
}

/// The end of a run, when the trigger is long over.
pub fn aftermath(recording: &Recording) -> Figures {
    recording.between(SECONDS - AFTERMATH_SECONDS, SECONDS)
}

/// What stands between the run that is drawn and a win.
pub fn diagnosis(case: &Case, card: &Card, drawn: &Recording) -> Message {
    let end = aftermath(drawn);
    let all = drawn.total.requests();
    let late = end.requests();
    // Timed out, or still waiting in the queue or for a retry.
    let unheard = late.offered.saturating_sub(late.completed + late.rejected + late.failed);
    if unheard > late.completed {
        return Message::new("explain-outlasts")
            .with("ended", TRIGGER_AT + case.lasts)
            .with("last", AFTERMATH_SECONDS)
            .with("offered", end.per_second(late.offered).round())
            .with("load", end.load_per_second().round())
            .with("goodput", end.goodput_per_second().round());
    }
    let unfinished = drawn.total.in_flight.last;
    let missed = |goal| !case.is_met(goal, &card.worst);
    let id = match (missed(GOODPUT), missed(LATENCY), missed(2)) {
        (false, false, false) => "explain-won",
        (false, true, _) => "explain-slow",
        (false, false, true) => "explain-unfair",
        _ if case.is_met(GOODPUT, &card.runs[0]) => "explain-lucky",
        _ if unfinished > all.failed.max(all.rejected).max(all.timed_out) => "explain-unfinished",
        _ if all.failed > all.rejected.max(all.timed_out) => "explain-failed",
        _ if all.timed_out > all.rejected => "explain-timed-out",
        _ if all.rejections[Reason::RateLimited as usize] * 2 > drawn.total.layers[0].rejected => {
            "explain-limited"
        }
        _ => "explain-shed",
    };
    Message::new(id)
        .with("offered", all.offered)
        .with("rejected", all.rejected)
        .with("timedOut", all.timed_out)
        .with("failed", all.failed)
        .with("unfinished", unfinished)
        .with("refusals", drawn.total.layers[0].rejected)
        .with("needless", drawn.total.layers[0].false_positives)
}
