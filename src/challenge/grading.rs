//! Grades a submission against any contract: reach the verdict, then name the mistakes, then tell each failure.

use super::contract::{Breach, Contract, Crash, Evidence, Id, KnownMistake, OrCrash, Requirement};
use super::host::Host;
use super::report::{Failure, Fault, Report, RequirementResult};
use super::shrink::shrink;
use super::subject::Subject;
use crate::message::Message;

/// What follows the verdict has accounts of its own, so it cannot change the verdict. These are in allowances.
const NAMING: f64 = 0.25;
const NOTES: f64 = 0.25;

pub fn grade<C: Contract>(host: &mut dyn Host, seed: u32) -> Report {
    let subject = &mut Subject::new(host);
    let mut findings = Charges::<C>::new();
    match findings.gather(seed, subject) {
        Ok(()) => findings.report(seed, subject),
        Err(crash) => report_crash::<C>(*crash, seed, subject),
    }
}

/// For a submission that has passed. They change no mark.
pub fn notes<C: Contract>(host: &mut dyn Host) -> Vec<Id> {
    let subject = &mut Subject::new(host);
    subject.allow(NOTES);
    C::notes(subject)
}

struct Charge<C: Contract> {
    trial: C::Trial,
    breach: Breach<C::Flaw>,
}

struct Charges<C: Contract> {
    /// For each requirement, the first breach that is beyond doubt, and the first of each kind of echo.
    found: Vec<Charge<C>>,
    evidence: Evidence,
}

impl<C: Contract> Charges<C> {
    fn new() -> Self {
        Self { found: Vec::new(), evidence: Evidence::default() }
    }

    fn gather(&mut self, seed: u32, subject: &mut Subject) -> OrCrash<(), C::Case> {
        for case in C::cases(seed) {
            let mut next = Some(case);
            while let Some(case) = next.and_then(|case| C::prepare(case, &self.evidence)) {
                let trial = subject.sparingly(|subject| C::run(case, subject))?;
                self.see(&trial);
                for breach in C::judge(&trial, &self.evidence, subject)? {
                    self.add(&trial, breach);
                }
                next = C::follow_up(&trial);
            }
        }
        self.drop_echoes();
        Ok(())
    }

    fn see(&mut self, trial: &C::Trial) {
        if C::REQUIREMENTS.iter().any(|requirement| self.unseen(requirement).is_some()) {
            self.evidence.sights.extend(C::sights(trial));
        }
    }

    fn unseen(&self, requirement: &Requirement) -> Option<Id> {
        requirement.sights.iter().copied().find(|sight| !self.evidence.sights.contains(sight))
    }

    fn add(&mut self, trial: &C::Trial, breach: Breach<C::Flaw>) {
        let is_known = self.found.iter().any(|known| is_same_charge(&known.breach, &breach));
        if is_known || self.evidence.has_failed(breach.requirement) {
            return;
        }
        self.evidence.is_blemished = true;
        if breach.may_echo.is_empty() {
            self.evidence.failed.push(breach.requirement);
        }
        self.found.push(Charge { trial: trial.clone(), breach });
    }

    /// Leaves one finding for each requirement that fails. The least doubtful are heard first.
    fn drop_echoes(&mut self) {
        self.found.sort_by_key(|finding| finding.breach.may_echo.len());
        let evidence = &mut self.evidence;
        evidence.failed.clear();
        self.found.retain(|Charge { breach, .. }| {
            let stands =
                !evidence.has_failed(breach.requirement) && !evidence.has_failed_any(breach.may_echo);
            evidence.failed.extend(stands.then_some(breach.requirement));
            stands
        });
    }

    fn report(mut self, seed: u32, subject: &mut Subject) -> Report {
        let tests_cut_short = subject.tests_cut_short;
        let mut mistakes =
            if self.found.is_empty() { Vec::new() } else { name::<C>(&self.evidence, subject) };
        mistakes.retain(|mistake| self.evidence.has_failed_any(mistake.breaks));

        let results = C::REQUIREMENTS.iter().map(|requirement| {
            let id = requirement.id;
            let Some(place) = self.found.iter().position(|found| found.breach.requirement == id) else {
                return RequirementResult::unbroken(id, self.unseen(requirement).map(Message::new));
            };
            let failure = tell(self.found.remove(place), &self.evidence, subject);
            let causes = mistakes.iter().filter(|mistake| mistake.breaks.contains(&id));
            RequirementResult::failed(id, failure, causes.map(|mistake| mistake.id).collect())
        });
        let report = Report::graded(seed, results.collect());
        Report { tests_cut_short, ..with_mistakes::<C>(report, &mistakes) }
    }
}

fn is_same_charge<Flaw>(one: &Breach<Flaw>, other: &Breach<Flaw>) -> bool {
    one.requirement == other.requirement && one.may_echo == other.may_echo
}

fn name<C: Contract>(evidence: &Evidence, subject: &mut Subject) -> Vec<&'static KnownMistake> {
    subject.allow(NAMING);
    let named = C::name(evidence, subject);
    C::MISTAKES.iter().filter(|mistake| named.contains(&mistake.id)).collect()
}

fn with_mistakes<C: Contract>(mut report: Report, mistakes: &[&KnownMistake]) -> Report {
    for (known, letter) in C::MISTAKES.iter().zip('A'..='Z') {
        if mistakes.iter().any(|mistake| mistake.id == known.id) {
            report.mistakes.push(known.id);
            report.letters.push(letter);
        }
    }
    report
}

/// Tells the smallest case found that fails in the same way. Like every case, it has failed in a sandbox of its own.
fn tell<C: Contract>(mut best: Charge<C>, evidence: &Evidence, subject: &mut Subject) -> Failure {
    let original = best.breach.clone();
    let find_again = |trial: C::Trial, subject: &mut Subject| -> OrCrash<_, C::Case> {
        let is_alike = |breach: &Breach<C::Flaw>| {
            is_same_charge(breach, &original) && C::are_alike(&breach.flaw, &original.flaw)
        };
        let breach = C::judge(&trial, evidence, subject)?.into_iter().find(is_alike);
        Ok(breach.map(|breach| Charge::<C> { trial, breach }))
    };
    let isolated = C::isolate(&best.trial, &best.breach);
    let smallest = shrink(isolated, C::simplify, subject, |case, subject| {
        let trial = C::run(case.clone(), subject).ok()?;
        let finding = find_again(trial, subject).ok()?;
        Some(finding.map(|finding| best = finding).is_some())
    });
    let replayed = subject.replay(|subject| C::run(smallest, subject));
    if let Ok(Some(finding)) = replayed.and_then(|trial| find_again(trial, subject)) {
        best = finding;
    }
    C::tell(&best.trial, &best.breach)
}

fn report_crash<C: Contract>(
    Crash { case, fault }: Crash<C::Case>,
    seed: u32,
    subject: &mut Subject,
) -> Report {
    let requirements = C::REQUIREMENTS.iter().map(|requirement| requirement.id);
    // Without settings, no test had begun: the submission did not load.
    if fault.settings.is_none() {
        return Report::faulted(seed, requirements, fault);
    }
    let is_alike = |other: &Fault| other.message == fault.message && other.line == fault.line;
    // Each try would run into the limit again, and that takes long.
    let is_costly = fault.is_limit();
    let mistakes = if is_costly { Vec::new() } else { name::<C>(&Evidence::default(), subject) };
    let simplify = |case: &C::Case| if is_costly { Vec::new() } else { C::simplify(case) };
    let smallest = shrink(case, simplify, subject, |case, subject| match C::run(case.clone(), subject) {
        Ok(_) => Some(false),
        Err(crash) => (!crash.fault.is_limit()).then(|| is_alike(&crash.fault)),
    });
    let replayed = subject.replay(|subject| C::run(smallest, subject)).err().map(|crash| crash.fault);
    let told = replayed.filter(is_alike).unwrap_or(fault);
    with_mistakes::<C>(Report::faulted(seed, requirements, told), &mistakes)
}
