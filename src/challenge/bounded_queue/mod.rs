//! Grades a server's waiting queue against the contract in `docs/bounded-queue.md`.

pub(super) mod adapter;
mod calls;
mod cases;
mod diagnosis;
mod judge;
mod notes;
mod play;
mod requirements;
pub(super) mod script;
mod sights;
mod story;
mod trial;

use self::judge::QueueFlaw;
use self::script::QueueScript;
use self::trial::QueueTrial;
use super::contract::{Breach, Contract, Evidence, Id, KnownMistake, OrCrash, Requirement};
use super::report::Failure;
use super::subject::Subject;

pub struct QueueContract;

impl Contract for QueueContract {
    type Case = QueueScript;
    type Trial = QueueTrial;
    type Flaw = QueueFlaw;

    const REQUIREMENTS: &[Requirement] = requirements::REQUIREMENTS;
    const MISTAKES: &[KnownMistake] = diagnosis::MISTAKES;

    fn cases(seed: u32) -> Vec<QueueScript> {
        [cases::directed(), cases::corners(), cases::large(), cases::random(seed)].concat()
    }

    fn run(script: QueueScript, subject: &mut Subject) -> OrCrash<QueueTrial, QueueScript> {
        QueueTrial::run(script, subject)
    }

    fn judge(
        trial: &QueueTrial,
        _: &Evidence,
        _: &mut Subject,
    ) -> OrCrash<Vec<Breach<QueueFlaw>>, QueueScript> {
        Ok(judge::flaws(trial).into_iter().map(QueueFlaw::charged).collect())
    }

    fn sights(trial: &QueueTrial) -> Vec<Id> {
        sights::of(trial)
    }

    fn isolate(trial: &QueueTrial, breach: &Breach<QueueFlaw>) -> QueueScript {
        trial.script.clone().up_to(breach.flaw.step)
    }

    fn simplify(script: &QueueScript) -> Vec<QueueScript> {
        script.simpler()
    }

    fn are_alike(one: &QueueFlaw, other: &QueueFlaw) -> bool {
        one.wrong == other.wrong
    }

    fn name(_: &Evidence, subject: &mut Subject) -> Vec<Id> {
        diagnosis::name(subject).unwrap_or_default()
    }

    fn tell(trial: &QueueTrial, breach: &Breach<QueueFlaw>) -> Failure {
        story::tell(trial, breach.flaw)
    }

    fn notes(subject: &mut Subject) -> Vec<Id> {
        notes::of(subject)
    }
}
