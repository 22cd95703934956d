//! Grades a server's waiting queue against the contract in `docs/bounded-queue.md`.

mod cases;
mod diagnosis;
mod judge;
mod script;
mod story;
mod trial;

use self::judge::{Breach, Wrong};
use self::script::Script;
use self::trial::Trial;
use super::Challenge;
use super::host::Host;
use super::report::{Fault, Report, RequirementResult};
use super::shrink::shrink;
use crate::sim::Scenario;
use crate::sim::scenario::{Arrivals, Policy, Queue, Server, Service};

pub const CHALLENGE: Challenge = Challenge { id: "bounded-queue", grade, payoff };

const LENGTH: &str = "length";
const AGE: &str = "age";
const HEALTH: &str = "health";
const RETRY_AFTER: &str = "retry-after";
const ONCE: &str = "once";
const SERVE: &str = "serve";
const REQUIREMENTS: [&str; 6] = [LENGTH, AGE, HEALTH, RETRY_AFTER, ONCE, SERVE];

const SHRINK_TRIES: usize = 200;

fn grade(host: &mut dyn Host, seed: u32) -> Report {
    let Findings { failures, has_served, has_refused } = match test(host, seed) {
        Ok(findings) => findings,
        Err(fault) => return Report::faulted(seed, REQUIREMENTS, fault),
    };
    // Naming and shrinking come after the verdict, so that the steps which they use cannot change it.
    let is_passing = failures.iter().all(Option::is_none);
    let mut mistakes = if is_passing { Vec::new() } else { diagnosis::name(host).unwrap_or_default() };
    let has_failed = |id: &str| failures.iter().flatten().any(|(_, breach)| breach.wrong.requirement() == id);
    mistakes.retain(|&(_, breaks)| has_failed(breaks));

    let result = |(id, failure): (&'static str, Option<(Trial, Breach)>)| {
        let failure = failure.map(|found| {
            let (trial, breach) = smallest(found, host);
            story::tell(&trial, breach)
        });
        let causes = mistakes.iter().filter(|(_, breaks)| *breaks == id).map(|&(name, _)| name);
        RequirementResult::new(id, failure, causes.collect())
            .unless_untested((!has_served).then_some("untested-never-serves"))
            .unless_untested((id == RETRY_AFTER && !has_refused).then_some("untested-never-refuses"))
    };
    let results = REQUIREMENTS.into_iter().zip(failures).map(result).collect();
    Report::graded(seed, results, mistakes.iter().map(|&(name, _)| name).collect())
}

struct Findings {
    /// The first failure of each requirement.
    failures: [Option<(Trial, Breach)>; REQUIREMENTS.len()],
    /// Work, that is: checks do not count.
    has_served: bool,
    has_refused: bool,
}

fn test(host: &mut dyn Host, seed: u32) -> Result<Findings, Fault> {
    let mut failures: [Option<_>; REQUIREMENTS.len()] = Default::default();
    let (mut has_served, mut has_refused) = (false, false);
    for script in cases::directed().into_iter().chain(cases::random(seed)) {
        let trial = Trial::run(script, host)?;
        has_served |= trial.requests.iter().any(|request| request.served && !request.is_check);
        has_refused |= trial.refusals().next().is_some();
        let breaches = judge::breaches(&trial);
        for (id, failure) in REQUIREMENTS.into_iter().zip(&mut failures) {
            if let Some(&breach) = breaches.iter().find(|breach| breach.wrong.requirement() == id) {
                failure.get_or_insert_with(|| (trial.clone(), breach));
            }
        }
    }
    // A queue that refuses too soon without any checks does so with them too, and they are not to blame.
    if failures.iter().flatten().any(|(_, breach)| breach.wrong == Wrong::RefusedWithRoom) {
        for failure in &mut failures {
            failure.take_if(|(_, breach)| breach.wrong == Wrong::CheckTookPlace);
        }
    }
    Ok(Findings { failures, has_served, has_refused })
}

fn smallest(mut best: (Trial, Breach), host: &mut dyn Host) -> (Trial, Breach) {
    let wrong = best.1.wrong;
    shrink(best.0.script.clone(), SHRINK_TRIES, Script::simpler, |script| {
        let trial = Trial::run(script.clone(), host)?;
        let breach = judge::breaches(&trial).into_iter().find(|breach| breach.wrong == wrong);
        if let Some(breach) = breach {
            best = (trial, breach);
        }
        Ok(breach.is_some())
    });
    best
}

/// Twice the capacity for 30 s. The starter's queue starts each request just as its caller leaves.
fn payoff() -> [Scenario; 2] {
    let (timeout_ms, slow_ms) = (2000.0, 500.0);
    let starter = Queue { max_age_ms: Some(timeout_ms), ..Queue::default() };
    let repaired = Queue { max_age_ms: Some(timeout_ms - slow_ms), ..Queue::bounded(20) };
    [starter, repaired].map(|queue| {
        let rush =
            Arrivals::Spike { per_second: 12.0, peak_per_second: 40.0, at_seconds: 15.0, for_seconds: 30.0 };
        let server = Server { queue, ..Server::new(4, Service::LogNormal { mean_ms: 200.0, sigma: 0.4 }) };
        Scenario { policy: Policy::with_timeout(timeout_ms), ..Scenario::new(60.0, rush, server) }
    })
}

#[cfg(test)]
mod tests {
    use crate::challenge::payoff::Payoff;

    #[test]
    fn only_the_repaired_queue_keeps_its_goodput_in_the_rush() {
        let payoff = Payoff::new(super::payoff()).unwrap();
        let in_rush = |goodput: &[f64]| goodput[25..45].iter().sum::<f64>() / 20.0;
        // Four workers at 200 ms can serve 20 a second.
        assert!(in_rush(&payoff.repaired) > 18.0);
        assert!(in_rush(&payoff.starter) < 5.0);
    }
}
