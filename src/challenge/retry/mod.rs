//! Grades a retry loop against the contract in `docs/retry.md`.

mod calls;
pub(super) mod case;
mod cases;
mod diagnosis;
mod draws;
mod jitter;
mod judge;
mod notes;
mod play;
mod requirements;
mod sights;
mod simplify;
mod spread;
mod story;
pub(super) mod trial;

use self::case::{Chance, RetryCase};
use self::judge::RetryFlaw;
use self::requirements::{CAP, OF_THE_WAITS};
use self::trial::RetryTrial;
use super::contract::{Breach, Contract, Evidence, Id, KnownMistake, OrCrash, Requirement};
use super::report::Failure;
use super::subject::Subject;

pub struct RetryContract;

impl Contract for RetryContract {
    type Case = RetryCase;
    type Trial = RetryTrial;
    type Flaw = RetryFlaw;

    const REQUIREMENTS: &[Requirement] = requirements::REQUIREMENTS;
    const MISTAKES: &[KnownMistake] = diagnosis::MISTAKES;

    fn cases(seed: u32) -> Vec<RetryCase> {
        [cases::directed(), cases::corners(), cases::random(seed), cases::outages()].concat()
    }

    /// Crowds and the long outage are most of a grading's time.
    fn prepare(case: RetryCase, evidence: &Evidence) -> Option<RetryCase> {
        let is_spare = match case.chance {
            // Once the waits are known to be wrong, every case would call for a crowd.
            Chance::Crowd { is_follow_up, .. } => is_follow_up && evidence.has_failed_any(OF_THE_WAITS),
            _ => case.is_long_outage() && evidence.has_failed(CAP),
        };
        (!is_spare).then_some(case)
    }

    fn run(case: RetryCase, subject: &mut Subject) -> OrCrash<RetryTrial, RetryCase> {
        RetryTrial::play(case, subject)
    }

    fn judge(
        trial: &RetryTrial,
        _: &Evidence,
        _: &mut Subject,
    ) -> OrCrash<Vec<Breach<RetryFlaw>>, RetryCase> {
        let mut breaches = judge::breaches(trial);
        breaches.extend(jitter::breaches(trial));
        Ok(breaches)
    }

    fn follow_up(trial: &RetryTrial) -> Option<RetryCase> {
        jitter::closer_look(trial)
    }

    fn sights(trial: &RetryTrial) -> Vec<Id> {
        sights::of(trial)
    }

    fn isolate(trial: &RetryTrial, breach: &Breach<RetryFlaw>) -> RetryCase {
        trial.case.up_to(breach.flaw.call)
    }

    fn simplify(case: &RetryCase) -> Vec<RetryCase> {
        simplify::simpler(case)
    }

    fn are_alike(one: &RetryFlaw, other: &RetryFlaw) -> bool {
        std::mem::discriminant(&one.kind) == std::mem::discriminant(&other.kind)
    }

    fn name(evidence: &Evidence, subject: &mut Subject) -> Vec<Id> {
        diagnosis::name(evidence, subject)
    }

    fn tell(trial: &RetryTrial, breach: &Breach<RetryFlaw>) -> Failure {
        story::tell(trial, &breach.flaw)
    }

    fn notes(subject: &mut Subject) -> Vec<Id> {
        notes::of(subject)
    }
}
