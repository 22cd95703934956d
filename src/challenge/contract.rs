//! What a challenge supplies, so that one driver can grade them all.

use super::report::{Failure, Fault};
use super::subject::Subject;

/// The id of a requirement, a mistake, a sight or a note, as the challenge's strings have it.
pub type Id = &'static str;

pub struct Requirement {
    pub id: Id,
    /// What the code must be seen to do. Code that never does a thing breaks no rule about it, and earns no point for
    /// that. Each is also the message that says it was not seen.
    pub sights: &'static [Id],
}

pub struct KnownMistake {
    pub id: Id,
    /// The requirements that it can break by itself.
    pub breaks: &'static [Id],
}

/// A flaw, and the requirement that it is charged to.
#[derive(Clone, Debug)]
pub struct Breach<Flaw> {
    pub requirement: Id,
    /// Requirements whose failure would be enough to cause it. If one of them fails, it is not charged a second time.
    pub may_echo: &'static [Id],
    pub flaw: Flaw,
}

/// A case that the submission did not get through.
#[derive(Debug)]
pub struct Crash<Case> {
    /// It ends at the call that was under way.
    pub case: Case,
    pub fault: Fault,
}

pub type OrCrash<T, Case> = Result<T, Box<Crash<Case>>>;

/// What the tests so far have found, which spares those that could add nothing.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub failed: Vec<Id>,
    /// Whether there has been any breach, even one that may be an echo.
    pub is_blemished: bool,
    pub sights: Vec<Id>,
}

impl Evidence {
    pub fn has_failed(&self, requirement: Id) -> bool {
        self.failed.contains(&requirement)
    }

    pub fn has_failed_any(&self, requirements: &[Id]) -> bool {
        requirements.iter().any(|requirement| self.has_failed(requirement))
    }
}

pub trait Contract {
    /// A test, as data.
    type Case: Clone;
    /// A case, and what the submission did with it.
    type Trial: Clone;
    /// What was wrong with a trial, and where.
    type Flaw: Clone;

    const REQUIREMENTS: &[Requirement];
    /// The starter's come first, since a mistake's place here is its letter.
    const MISTAKES: &[KnownMistake];

    /// The plainest come first, because the first failure is the one that is told.
    fn cases(seed: u32) -> Vec<Self::Case>;

    /// The case as it should be sent, after what has been found. None, if it could not change the mark.
    fn prepare(case: Self::Case, _standing: &Evidence) -> Option<Self::Case> {
        Some(case)
    }

    /// Plays a case in a fresh sandbox.
    fn run(case: Self::Case, subject: &mut Subject) -> OrCrash<Self::Trial, Self::Case>;

    /// It may run parts of the case again, to learn which requirement is to blame.
    fn judge(
        trial: &Self::Trial,
        evidence: &Evidence,
        subject: &mut Subject,
    ) -> OrCrash<Vec<Breach<Self::Flaw>>, Self::Case>;

    /// A case that would settle what this trial left open.
    fn follow_up(_trial: &Self::Trial) -> Option<Self::Case> {
        None
    }

    /// The requirements' sights that this trial shows.
    fn sights(trial: &Self::Trial) -> Vec<Id>;

    /// The case with nothing that comes after the breach.
    fn isolate(trial: &Self::Trial, breach: &Breach<Self::Flaw>) -> Self::Case;

    /// Cases that are shorter or rounder, the boldest first. Each must be simpler by some measure.
    fn simplify(case: &Self::Case) -> Vec<Self::Case>;

    /// Whether two flaws would be told in the same words.
    fn are_alike(one: &Self::Flaw, other: &Self::Flaw) -> bool;

    /// The mistakes that probes show beyond doubt. A wrong name is worse than none.
    fn name(evidence: &Evidence, subject: &mut Subject) -> Vec<Id>;

    fn tell(trial: &Self::Trial, breach: &Breach<Self::Flaw>) -> Failure;

    /// What the contract allows, and production would not. These probes go outside the contract's range.
    fn notes(_subject: &mut Subject) -> Vec<Id> {
        Vec::new()
    }
}
