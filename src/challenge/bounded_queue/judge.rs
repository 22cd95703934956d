//! The contract. It follows what the submission chose to do, so one wrong answer has no echoes.

use super::requirements::{AGE, HEALTH, LENGTH, ONCE, RETRY_AFTER, SERVE};
use super::script::Action;
use super::trial::{Observation, QueueTrial};
use crate::challenge::contract::{Breach, Id};

pub const UNAVAILABLE: f64 = 503.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrong {
    TooMany,
    TooLate,
    CheckWaits,
    CheckRefused,
    CheckTookPlace,
    Status,
    Header,
    Lost,
    Twice,
    RefusedWithRoom,
    RefusedEarly,
    Overtaken,
    Idle,
}

impl Wrong {
    pub fn requirement(self) -> Id {
        match self {
            Self::TooMany => LENGTH,
            Self::TooLate => AGE,
            Self::CheckWaits | Self::CheckRefused | Self::CheckTookPlace => HEALTH,
            Self::Status | Self::Header => RETRY_AFTER,
            Self::Lost | Self::Twice => ONCE,
            Self::RefusedWithRoom | Self::RefusedEarly | Self::Overtaken | Self::Idle => SERVE,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct QueueFlaw {
    pub wrong: Wrong,
    pub step: usize,
    /// The request that was wronged.
    pub request: usize,
}

impl QueueFlaw {
    pub fn charged(self) -> Breach<Self> {
        // A queue that refuses too soon without any checks does so with them too, and they are not to blame.
        let may_echo: &[Id] = if self.wrong == Wrong::CheckTookPlace { &[SERVE] } else { &[] };
        Breach { requirement: self.wrong.requirement(), may_echo, flaw: self }
    }
}

pub fn flaws(trial: &QueueTrial) -> Vec<QueueFlaw> {
    let mut judge = QueueJudge { trial, step: 0, held: Vec::new(), flaws: Vec::new() };
    for step in &trial.steps {
        judge.follow(step);
        judge.step += 1;
    }
    judge.step = trial.steps.len() - 1;
    judge.charge(Wrong::Lost, trial.requests.iter().position(|request| request.answered.is_none()));
    judge.flaws
}

struct QueueJudge<'a> {
    trial: &'a QueueTrial,
    step: usize,
    /// Offered and not yet answered, oldest first.
    held: Vec<usize>,
    flaws: Vec<QueueFlaw>,
}

impl QueueJudge<'_> {
    fn follow(&mut self, step: &Observation) {
        let settings = self.trial.script.settings;
        let is_full = step.offered.is_some() && self.work().count() >= settings.capacity;
        let is_full_with_checks = self.held.len() >= settings.capacity;
        self.held.extend(step.offered);

        for refusal in &step.refusals {
            let request = refusal.request;
            if refusal.status != UNAVAILABLE {
                self.charge(Wrong::Status, Some(request));
            }
            if refusal.retry_after != Some(settings.retry_after_seconds().to_string()) {
                self.charge(Wrong::Header, Some(request));
            }
            if !self.release(request) || !self.must_serve(request) {
                continue;
            }
            let wrong = match (self.is_check(request), step.offered == Some(request)) {
                (true, _) => Wrong::CheckRefused,
                (false, false) => Wrong::RefusedEarly,
                (false, true) if is_full => continue,
                (false, true) if is_full_with_checks => Wrong::CheckTookPlace,
                (false, true) => Wrong::RefusedWithRoom,
            };
            self.charge(wrong, Some(request));
        }

        match (step.call, step.offered) {
            (Action::Next, _) => self.hand_out(step.served),
            // One that is never answered was dropped, not kept: it is charged as lost.
            (Action::Work, Some(request)) if is_full && self.is_lost(request) => drop(self.held.pop()),
            (Action::Work, _)
                if self.work().filter(|&held| !self.is_lost(held)).count() > settings.capacity =>
            {
                self.charge(Wrong::TooMany, step.offered);
            }
            _ => {}
        }
    }

    fn hand_out(&mut self, served: Option<usize>) {
        let check = self.held.iter().copied().find(|&held| self.is_check(held) && self.must_serve(held));
        let oldest = self.work().find(|&held| self.must_serve(held));
        let Some(served) = served else { return self.charge(Wrong::Idle, check.or(oldest)) };
        if !self.release(served) || self.is_check(served) {
            return;
        }
        self.charge(Wrong::CheckWaits, check);
        self.charge(Wrong::Overtaken, oldest.filter(|&oldest| oldest < served));
        if self.age(served) > self.trial.script.settings.age_limit() {
            self.charge(Wrong::TooLate, Some(served));
        }
    }

    /// False if the request has had its answer already.
    fn release(&mut self, request: usize) -> bool {
        let was_held = self.held.contains(&request);
        self.held.retain(|&held| held != request);
        self.charge(Wrong::Twice, (!was_held).then_some(request));
        was_held
    }

    fn charge(&mut self, wrong: Wrong, request: Option<usize>) {
        self.flaws.extend(request.map(|request| QueueFlaw { wrong, step: self.step, request }));
    }

    fn work(&self) -> impl Iterator<Item = usize> {
        self.held.iter().copied().filter(|&held| !self.is_check(held))
    }

    fn age(&self, request: usize) -> u64 {
        self.trial.steps[self.step].at - self.trial.requests[request].at
    }

    /// On the dot of the limit, a request may be served or refused.
    fn must_serve(&self, request: usize) -> bool {
        self.age(request) < self.trial.script.settings.age_limit()
    }

    fn is_check(&self, request: usize) -> bool {
        self.trial.requests[request].is_check
    }

    fn is_lost(&self, request: usize) -> bool {
        self.trial.requests[request].answered.is_none()
    }
}
