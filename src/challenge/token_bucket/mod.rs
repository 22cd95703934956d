//! Grades a keyed token bucket against the contract in `docs/token-bucket.md`.

pub(super) mod adapter;
mod calls;
mod cases;
mod diagnosis;
mod judge;
mod notes;
mod play;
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
use self::script::{Aim, BucketScript};
use self::trial::BucketTrial;
use super::contract::{Breach, Contract, Evidence, Id, KnownMistake, OrCrash, Requirement};
use super::report::Failure;
use super::subject::Subject;

pub struct BucketContract;

impl Contract for BucketContract {
    type Case = BucketScript;
    type Trial = BucketTrial;
    type Flaw = WrongAnswer;

    const REQUIREMENTS: &[Requirement] = requirements::REQUIREMENTS;
    const MISTAKES: &[KnownMistake] = diagnosis::MISTAKES;

    fn cases(seed: u32) -> Vec<BucketScript> {
        cases::directed().into_iter().chain(traffic::scripts(seed)).collect()
    }

    fn prepare(script: BucketScript, evidence: &Evidence) -> Option<BucketScript> {
        let starts_full = evidence.sights.contains(&requirements::FULL_BURST);
        match script.aim {
            Aim::Guard if evidence.is_blemished => None,
            Aim::Directed(requirement) if evidence.has_failed(requirement) => None,
            // A wrong first burst would hide everything after it, so the one-key tests step round it.
            Aim::Directed(requirement) if !starts_full && ![BURST, PER_KEY].contains(&requirement) => {
                Some(script.on_known_key())
            }
            _ => Some(script),
        }
    }

    fn run(script: BucketScript, subject: &mut Subject) -> OrCrash<BucketTrial, BucketScript> {
        BucketTrial::run(script, subject)
    }

    fn judge(
        trial: &BucketTrial,
        evidence: &Evidence,
        subject: &mut Subject,
    ) -> OrCrash<Vec<Breach<WrongAnswer>>, BucketScript> {
        judge::breaches(trial, evidence, subject)
    }

    fn sights(trial: &BucketTrial) -> Vec<Id> {
        sights::of(trial)
    }

    fn isolate(trial: &BucketTrial, breach: &Breach<WrongAnswer>) -> BucketScript {
        let aim = Aim::Retell { requirement: breach.requirement, may_echo: breach.may_echo };
        trial.script.clone().up_to(breach.flaw.index).aimed(aim)
    }

    fn simplify(script: &BucketScript) -> Vec<BucketScript> {
        simplify::simpler(script)
    }

    fn are_alike(one: &WrongAnswer, other: &WrongAnswer) -> bool {
        one.is_like(other)
    }

    fn name(evidence: &Evidence, subject: &mut Subject) -> Vec<Id> {
        diagnosis::name(evidence, subject)
    }

    fn tell(trial: &BucketTrial, breach: &Breach<WrongAnswer>) -> Failure {
        story::tell(trial, breach.flaw, breach.requirement)
    }

    fn notes(subject: &mut Subject) -> Vec<Id> {
        notes::of(subject)
    }
}
