//! Grades a retry loop against the contract in `docs/retry.md`.

mod case;
mod cases;
mod diagnosis;
mod judge;
mod payoff;
mod smallest;
mod spread;
mod story;
mod trial;

use self::judge::{Flaw, Kind, LATE_CALL};
use self::trial::Trial;
use super::Challenge;
use super::host::Host;
use super::report::{Fault, Report, RequirementResult};

pub const CHALLENGE: Challenge = Challenge { id: "retry", grade, payoff: payoff::scenarios };

const IDS: [&str; 7] = ["attempts", "final", "backoff", "cap", "jitter", "retry-after", "deadline"];

/// In the order of `IDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Requirement {
    Attempts,
    Final,
    Backoff,
    Cap,
    Jitter,
    RetryAfter,
    Deadline,
}

/// The first failure of each requirement.
#[derive(Default)]
struct Failures([Option<(Trial, Flaw)>; IDS.len()]);

impl Failures {
    fn has(&self, requirement: Requirement) -> bool {
        self.0[requirement as usize].is_some()
    }

    fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    fn add(&mut self, trial: &Trial, flaw: Flaw) {
        if !(flaw.may_echo_backoff() && self.has(Requirement::Backoff)) {
            self.0[flaw.breaks as usize].get_or_insert_with(|| (trial.clone(), flaw));
        }
    }

    fn shows_overflow(&self) -> bool {
        let is_late = |flaw: &Flaw| flaw.call >= LATE_CALL && matches!(flaw.kind, Kind::BadSleep(_));
        self.0.iter().flatten().any(|(_, flaw)| is_late(flaw))
    }
}

fn grade(host: &mut dyn Host, seed: u32) -> Report {
    let (failures, has_retried) = match test(host, seed) {
        Ok(found) => found,
        Err(fault) => return Report::faulted(seed, IDS, fault),
    };
    // Naming and shrinking come after the verdict, so that the steps which they use cannot change it.
    let mut mistakes = if failures.is_empty() { Vec::new() } else { diagnosis::name(host) };
    mistakes.extend(failures.shows_overflow().then_some(diagnosis::OVERFLOW));
    mistakes.retain(|(_, breaks)| breaks.iter().any(|&requirement| failures.has(requirement)));

    let result = |(id, failure): (&'static str, Option<(Trial, Flaw)>)| {
        let broken = failure.as_ref().map(|(_, flaw)| flaw.breaks);
        let causes = mistakes.iter().filter(|(_, breaks)| broken.is_some_and(|rule| breaks.contains(&rule)));
        let failure = failure.map(|found| {
            let (trial, flaw) = smallest::smallest(found, host);
            story::tell(&trial, &flaw)
        });
        RequirementResult::new(id, failure, causes.map(|(id, _)| *id).collect())
            .unless_untested((!has_retried).then_some("untested-never-retries"))
    };
    let results = IDS.into_iter().zip(failures.0).map(result).collect();
    Report::graded(seed, results, mistakes.iter().map(|(id, _)| *id).collect())
}

/// Also tells whether any client called a second time.
fn test(host: &mut dyn Host, seed: u32) -> Result<(Failures, bool), Fault> {
    let mut failures = Failures::default();
    let (mut unexplained, mut has_retried) = (None, false);
    for (isolated, cases) in cases::directed() {
        for case in cases {
            let trial = Trial::play(case, host)?;
            has_retried |= trial.runs.iter().any(|run| run.calls.len() > 1);
            for flaw in judge::flaws(&trial) {
                if isolated.contains(&flaw.breaks) {
                    failures.add(&trial, flaw);
                } else {
                    unexplained.get_or_insert_with(|| (trial.clone(), flaw));
                }
            }
        }
    }
    // What follows would pin a known fault on further requirements, so it only guards a pass.
    if let Some((trial, flaw)) = unexplained.filter(|_| failures.is_empty()) {
        failures.add(&trial, flaw);
    }
    for case in cases::random(seed).into_iter().chain([cases::long_outage()]) {
        if !failures.is_empty() {
            break;
        }
        let trial = Trial::play(case, host)?;
        if let Some(flaw) = judge::flaws(&trial).into_iter().next() {
            failures.add(&trial, flaw);
        }
    }
    Ok((failures, has_retried))
}
