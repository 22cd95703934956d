//! Grades a server's waiting queue against the contract in `docs/bounded-queue.md`.

mod calls;
mod cases;
mod diagnosis;
mod judge;
mod requirements;
mod script;
mod sights;
mod story;
mod trial;

use self::judge::Flaw;
use self::script::Script;
use self::trial::Trial;
use super::contract::{Breach, Contract, Id, Mistake, Outcome, Requirement, Standing};
use super::report::Failure;
use super::subject::Subject;

pub struct QueueContract;

impl Contract for QueueContract {
    type Case = Script;
    type Trial = Trial;
    type Flaw = Flaw;

    const REQUIREMENTS: &[Requirement] = requirements::REQUIREMENTS;
    const MISTAKES: &[Mistake] = diagnosis::MISTAKES;

    fn cases(seed: u32) -> Vec<Script> {
        [cases::directed(), cases::corners(), cases::large(), cases::random(seed)].concat()
    }

    fn run(script: Script, subject: &mut Subject) -> Outcome<Trial, Script> {
        Trial::run(script, subject)
    }

    fn judge(trial: &Trial, _: &Standing, _: &mut Subject) -> Outcome<Vec<Breach<Flaw>>, Script> {
        Ok(judge::flaws(trial).into_iter().map(Flaw::charged).collect())
    }

    fn sights(trial: &Trial) -> Vec<Id> {
        sights::of(trial)
    }

    fn isolate(trial: &Trial, breach: &Breach<Flaw>) -> Script {
        trial.script.clone().up_to(breach.flaw.step)
    }

    fn simplify(script: &Script) -> Vec<Script> {
        script.simpler()
    }

    fn are_alike(one: &Flaw, other: &Flaw) -> bool {
        one.wrong == other.wrong
    }

    fn name(_: &Standing, subject: &mut Subject) -> Vec<Id> {
        diagnosis::name(subject).unwrap_or_default()
    }

    fn tell(trial: &Trial, breach: &Breach<Flaw>) -> Failure {
        story::tell(trial, breach.flaw)
    }
}
