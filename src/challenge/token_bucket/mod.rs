//! Grades a keyed token bucket against the contract in `docs/token-bucket.md`.

pub(super) mod adapter;
mod calls;
mod cases;
mod diagnosis;
mod judge;
mod notes;
mod probes;
mod reference;
mod requirements;
mod script;
mod sights;
mod simplify;
mod story;
mod telling;
mod theory;
mod traffic;
mod trial;

use self::judge::WrongAnswer;
use self::requirements::{BURST, PER_KEY};
use self::script::{Purpose, Script};
use self::trial::Trial;
use super::contract::{Breach, Contract, Id, Mistake, Outcome, Requirement, Standing};
use super::report::Failure;
use super::subject::Subject;

pub struct BucketContract;

impl Contract for BucketContract {
    type Case = Script;
    type Trial = Trial;
    type Flaw = WrongAnswer;

    const REQUIREMENTS: &[Requirement] = requirements::REQUIREMENTS;
    const MISTAKES: &[Mistake] = diagnosis::MISTAKES;

    fn cases(seed: u32) -> Vec<Script> {
        cases::directed().into_iter().chain(traffic::scripts(seed)).collect()
    }

    fn prepare(script: Script, standing: &Standing) -> Option<Script> {
        let starts_full = standing.sights.contains(&requirements::FULL_BURST);
        match script.purpose {
            Purpose::Guard if standing.is_blemished => None,
            Purpose::Directed(requirement) if standing.has_failed(requirement) => None,
            // A wrong first burst would hide everything after it, so the one-key tests step round it.
            Purpose::Directed(requirement) if !starts_full && ![BURST, PER_KEY].contains(&requirement) => {
                Some(script.on_known_key())
            }
            _ => Some(script),
        }
    }

    fn run(script: Script, subject: &mut Subject) -> Outcome<Trial, Script> {
        Trial::run(script, subject)
    }

    fn judge(
        trial: &Trial,
        standing: &Standing,
        subject: &mut Subject,
    ) -> Outcome<Vec<Breach<WrongAnswer>>, Script> {
        judge::breaches(trial, standing, subject)
    }

    fn sights(trial: &Trial) -> Vec<Id> {
        sights::of(trial)
    }

    fn isolate(trial: &Trial, breach: &Breach<WrongAnswer>) -> Script {
        let purpose = Purpose::Retell { requirement: breach.requirement, may_echo: breach.may_echo };
        trial.script.clone().up_to(breach.flaw.index).for_purpose(purpose)
    }

    fn simplify(script: &Script) -> Vec<Script> {
        simplify::simpler(script)
    }

    fn are_alike(one: &WrongAnswer, other: &WrongAnswer) -> bool {
        one.is_like(other)
    }

    fn name(standing: &Standing, subject: &mut Subject) -> Vec<Id> {
        diagnosis::name(standing, subject)
    }

    fn tell(trial: &Trial, breach: &Breach<WrongAnswer>) -> Failure {
        story::tell(trial, breach.flaw, breach.requirement)
    }

    fn notes(subject: &mut Subject) -> Vec<Id> {
        notes::of(subject)
    }
}
