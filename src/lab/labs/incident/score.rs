//! Settings are tried on several runs of random traffic, and each goal is judged by the worst.

use super::cases::Case;
use super::defences::Defences;
use crate::lab::{Bench, Halt, Trial};
use crate::message::{Argument, Message};
use crate::sim::{Figures, Flow};

pub const RUNS: usize = 5;
pub const GOALS: [&str; 3] = ["goodput", "latency", "fairness"];
pub const GOODPUT: usize = 0;
pub const LATENCY: usize = 1;

/// The per cent of all offered requests that were answered, the p99 of those in ms, and the per cent of the worst-served client.
/// Each is rounded against the learner to what is shown, so a figure never seems to meet a goal that it missed.
pub type Score = [f64; 3];

pub struct Card {
    pub runs: [Score; RUNS],
    pub worst: Score,
}

pub fn score(case: &Case, total: &Figures) -> Score {
    // Of those offered, not of those that ended: a long backoff keeps a doomed request from ending.
    let answered = |flow: &Flow| (flow.completed * 1000 / flow.offered.max(1)) as f64 / 10.0;
    let fairness = total.flows[..case.protected()].iter().map(answered).fold(100.0, f64::min);
    let p99 = total.completed_latency.p99.as_micros();
    let step_ms = if p99 < 10_000_000 { 10 } else { 100 };
    [answered(&total.requests()), (p99.div_ceil(step_ms * 1000) * step_ms) as f64, fairness]
}

/// A service that answers few can answer those few quickly. Only if it answers half does its p99 count.
pub fn answers_most(score: &Score) -> bool {
    score[GOODPUT] >= 50.0
}

/// No two seeds of the lab share a run.
pub fn seed_of(seed: u64, run: usize) -> u64 {
    seed.wrapping_mul(RUNS as u64).wrapping_add(run as u64)
}

impl Card {
    pub fn new(case: &Case, defences: &Defences, seed: u64, bench: &mut Bench) -> Result<Self, Halt> {
        let mut card = Self { runs: [[0.0; 3]; RUNS], worst: [100.0, 0.0, 100.0] };
        for run in 0..RUNS {
            let trial = Trial::drawn(case.scenario(defences, seed_of(seed, run)), 1, 0);
            let [goodput, latency, fairness] = score(case, &bench.run(trial)?.total);
            card.runs[run] = [goodput, latency, fairness];
            card.worst =
                [card.worst[0].min(goodput), card.worst[1].max(latency), card.worst[2].min(fairness)];
        }
        Ok(card)
    }

    pub fn goals_met(&self, case: &Case) -> usize {
        (0..GOALS.len()).filter(|&goal| case.is_met(goal, &self.worst)).count()
    }
}

impl Case {
    /// How far a score is from a goal: 0 if it meets it, and at most 1.
    pub fn shortfall(&self, goal: usize, score: &Score) -> f64 {
        let wanted = self.goals[goal];
        let got = score[goal];
        (1.0 - if goal == LATENCY { wanted / got } else { got / wanted }).max(0.0)
    }

    pub fn is_met(&self, goal: usize, score: &Score) -> bool {
        self.shortfall(goal, score) == 0.0 && (goal != LATENCY || answers_most(score))
    }
}

/// A goal's figure with its unit.
pub fn amount(goal: usize, score: &Score) -> Message {
    match goal {
        LATENCY => Message::new("amount-time").with("value", Argument::Duration { ms: score[goal] }),
        _ => Message::new("amount-share").with("value", score[goal]),
    }
}
