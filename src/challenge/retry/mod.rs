//! Grades a retry loop against the contract in `docs/retry.md`.

mod calls;
mod case;
mod cases;
mod diagnosis;
mod draws;
mod jitter;
mod judge;
mod notes;
mod requirements;
mod sights;
mod simplify;
mod spread;
mod story;
mod trial;

use self::case::{Case, Chance};
use self::judge::Flaw;
use self::requirements::{CAP, OF_THE_WAITS};
use self::trial::Trial;
use super::contract::{Breach, Contract, Id, Mistake, Outcome, Requirement, Standing};
use super::report::Failure;
use super::subject::Subject;

pub struct RetryContract;

impl Contract for RetryContract {
    type Case = Case;
    type Trial = Trial;
    type Flaw = Flaw;

    const REQUIREMENTS: &[Requirement] = requirements::REQUIREMENTS;
    const MISTAKES: &[Mistake] = diagnosis::MISTAKES;

    fn cases(seed: u32) -> Vec<Case> {
        [cases::directed(), cases::corners(), cases::random(seed), cases::outages()].concat()
    }

    /// Crowds and the long outage are most of a grading's time.
    fn prepare(case: Case, standing: &Standing) -> Option<Case> {
        let is_spare = match case.chance {
            // Once the waits are known to be wrong, every case would call for a crowd.
            Chance::Crowd { is_follow_up, .. } => is_follow_up && standing.has_failed_any(OF_THE_WAITS),
            _ => case.is_long_outage() && standing.has_failed(CAP),
        };
        (!is_spare).then_some(case)
    }

    fn run(case: Case, subject: &mut Subject) -> Outcome<Trial, Case> {
        Trial::play(case, subject)
    }

    fn judge(trial: &Trial, _: &Standing, _: &mut Subject) -> Outcome<Vec<Breach<Flaw>>, Case> {
        let mut breaches = judge::breaches(trial);
        breaches.extend(jitter::breaches(trial));
        Ok(breaches)
    }

    fn follow_up(trial: &Trial) -> Option<Case> {
        jitter::closer_look(trial)
    }

    fn sights(trial: &Trial) -> Vec<Id> {
        sights::of(trial)
    }

    fn isolate(trial: &Trial, breach: &Breach<Flaw>) -> Case {
        trial.case.up_to(breach.flaw.call)
    }

    fn simplify(case: &Case) -> Vec<Case> {
        simplify::simpler(case)
    }

    fn are_alike(one: &Flaw, other: &Flaw) -> bool {
        std::mem::discriminant(&one.kind) == std::mem::discriminant(&other.kind)
    }

    fn name(standing: &Standing, subject: &mut Subject) -> Vec<Id> {
        diagnosis::name(standing, subject)
    }

    fn tell(trial: &Trial, breach: &Breach<Flaw>) -> Failure {
        story::tell(trial, &breach.flaw)
    }

    fn notes(subject: &mut Subject) -> Vec<Id> {
        notes::of(subject)
    }
}
