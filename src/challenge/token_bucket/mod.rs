//! Grades a keyed token bucket against the contract in `docs/token-bucket.md`.

mod cases;
mod diagnosis;
pub(super) mod hosted;
mod probes;
mod reference;
mod script;
mod smallest;
mod story;
pub mod subject;
mod telling;
mod theory;
mod traffic;
mod trial;

pub use self::hosted::CHALLENGE;
use self::subject::Subject;
use self::traffic::{Traffic, WhenFull};
use self::trial::{Trial, WrongAnswer};
use super::report::{Fault, Report, RequirementResult};

const RANDOM_SCRIPTS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Requirement {
    Burst,
    PerKey,
    Cap,
    Fractions,
    RetryAfter,
    NoSpend,
}

impl Requirement {
    const ALL: [Self; 6] =
        [Self::Burst, Self::PerKey, Self::Cap, Self::Fractions, Self::RetryAfter, Self::NoSpend];

    fn id(self) -> &'static str {
        match self {
            Self::Burst => "burst",
            Self::PerKey => "per-key",
            Self::Cap => "cap",
            Self::Fractions => "fractions",
            Self::RetryAfter => "retry-after",
            Self::NoSpend => "no-spend",
        }
    }
}

pub fn grade(subject: &mut dyn Subject, seed: u32) -> Report {
    let mut grading = Grading {
        subject,
        failures: Default::default(),
        unexplained: None,
        has_allowed: false,
        has_denied: false,
    };
    // Naming and shrinking come after the verdict, so that the steps which they use cannot change it.
    if let Err(fault) = grading.run(seed) {
        let report = Report::faulted(seed, Requirement::ALL.map(Requirement::id), fault);
        return Report { mistakes: diagnosis::name(subject), ..report };
    }
    let untested = match (grading.has_allowed, grading.has_denied) {
        (false, _) => Some("untested-never-allows"),
        (_, false) => Some("untested-never-denies"),
        _ => None,
    };
    let (is_passing, failures) = (grading.is_passing(), grading.failures);
    let mistakes = if is_passing { Vec::new() } else { diagnosis::name(subject) };
    let result = |(requirement, failure): (Requirement, Option<(Trial, WrongAnswer)>)| {
        let explains = |(id, breaks): (&'static str, &[Requirement])| {
            (failure.is_some() && mistakes.contains(&id) && breaks.contains(&requirement)).then_some(id)
        };
        let mistakes = diagnosis::MISTAKES.into_iter().filter_map(explains).collect();
        let failure = failure.map(|(trial, wrong)| {
            let (trial, wrong) = smallest::smallest(trial, wrong, requirement, subject);
            story::tell(&trial, wrong, requirement)
        });
        RequirementResult::new(requirement.id(), failure, mistakes).unless_untested(untested)
    };
    let results = Requirement::ALL.into_iter().zip(failures).map(result).collect();
    Report::graded(seed, results, mistakes)
}

struct Grading<'a> {
    subject: &'a mut dyn Subject,
    /// The first failure of each requirement.
    failures: [Option<(Trial, WrongAnswer)>; Requirement::ALL.len()],
    /// A wrong answer seen in the tests of a requirement that it does not break.
    unexplained: Option<(Trial, WrongAnswer)>,
    has_allowed: bool,
    has_denied: bool,
}

impl Grading<'_> {
    fn run(&mut self, seed: u32) -> Result<(), Fault> {
        let starts_full = probes::new_keys_start_full(self.subject)?;
        for requirement in Requirement::ALL {
            self.test(requirement, starts_full)?;
        }
        let mut traffic = Traffic::new(seed);
        self.send(&mut traffic, WhenFull::Overdraw)?;

        // What follows would pin a known fault on further requirements, so it only guards a pass.
        if self.is_passing()
            && let Some((trial, wrong)) = self.unexplained.take()
        {
            self.charge(&trial, wrong)?;
        }
        if self.is_passing() {
            self.send(&mut traffic, WhenFull::TakeAny)?;
        }
        Ok(())
    }

    fn test(&mut self, requirement: Requirement, starts_full: bool) -> Result<(), Fault> {
        // A wrong first burst would hide everything after it, so the one-key tests step round it.
        let skip_first_burst =
            !starts_full && !matches!(requirement, Requirement::Burst | Requirement::PerKey);
        for script in cases::of(requirement) {
            let trial =
                Trial::run(if skip_first_burst { script.on_known_key() } else { script }, self.subject)?;
            self.has_allowed |= trial.answers.iter().any(|answer| answer.allowed);
            self.has_denied |= trial.answers.iter().any(|answer| !answer.allowed);
            let wrong_answers = trial.wrong_answers();
            for &wrong in &wrong_answers {
                if trial.breaks(requirement, wrong, self.subject)? {
                    self.fail(requirement, &trial, wrong);
                    return Ok(());
                }
            }
            if let Some(&wrong) = wrong_answers.first() {
                self.unexplained.get_or_insert((trial, wrong));
            }
        }
        Ok(())
    }

    fn send(&mut self, traffic: &mut Traffic, when_full: WhenFull) -> Result<(), Fault> {
        for _ in 0..RANDOM_SCRIPTS {
            let trial = Trial::run(traffic.script(when_full), self.subject)?;
            // Later wrong answers may only be echoes of the first.
            if let Some(wrong) = trial.wrong_answers().into_iter().min_by_key(|wrong| wrong.index) {
                self.charge(&trial, wrong)?;
            }
        }
        Ok(())
    }

    fn charge(&mut self, trial: &Trial, wrong: WrongAnswer) -> Result<(), Fault> {
        let requirement = trial.charge(wrong, self.subject)?;
        self.fail(requirement, trial, wrong);
        Ok(())
    }

    fn fail(&mut self, requirement: Requirement, trial: &Trial, wrong: WrongAnswer) {
        self.failures[requirement as usize].get_or_insert_with(|| (trial.clone(), wrong));
    }

    fn is_passing(&self) -> bool {
        self.failures.iter().all(Option::is_none)
    }
}
