//! One script, run: which answers were wrong, and which requirement each one breaks.

use std::collections::BTreeMap;

use super::Requirement;
use super::reference::{Moment, Reference};
use super::script::Script;
use super::subject::{Answer, Subject};
use crate::challenge::report::Fault;

/// Each wrong answer costs replays to explain, so only this many of each kind are looked into.
const EXAMINED: usize = 4;

#[derive(Clone)]
pub struct Trial {
    pub script: Script,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Copy)]
pub struct WrongAnswer {
    pub index: usize,
    /// The bucket as the call found it.
    pub reference: Reference,
    pub only_the_wait: bool,
}

impl Trial {
    pub fn run(script: Script, subject: &mut dyn Subject) -> Result<Self, Fault> {
        Ok(Self { answers: script.run(subject)?, script })
    }

    /// The first few wrong decisions, then the first few wrong waits and the last.
    pub fn wrong_answers(&self) -> Vec<WrongAnswer> {
        let mut buckets = BTreeMap::new();
        let (mut decisions, mut waits) = (Vec::new(), Vec::new());
        for (index, (call, &answer)) in self.script.calls.iter().zip(&self.answers).enumerate() {
            let settings = self.script.limiters[call.limiter].settings;
            let (reference, strayed_at) =
                buckets.entry((call.limiter, &call.key)).or_insert((Reference::new(settings, call.at), None));
            *reference = reference.at(call.at);
            // After a wrong decision the submission's balance is unknown, until the bucket is full again.
            strayed_at.take_if(|at| *at < call.at && reference.moment == Moment::PastFull);
            if strayed_at.is_none() {
                debug_assert!(reference.is_within_promised_noise());
                if !reference.accepts_decision(answer) {
                    decisions.push(WrongAnswer { index, reference: *reference, only_the_wait: false });
                    *strayed_at = Some(call.at);
                } else if !reference.accepts_wait(answer) {
                    waits.push(WrongAnswer { index, reference: *reference, only_the_wait: true });
                }
            }
            reference.follow(if strayed_at.is_none() { answer.allowed } else { reference.has_token() });
        }
        let last_wait = waits.pop();
        decisions
            .into_iter()
            .take(EXAMINED)
            .chain(waits.into_iter().take(EXAMINED))
            .chain(last_wait)
            .collect()
    }

    /// Whether a wrong answer in one of a requirement's own tests is that requirement's business.
    pub fn breaks(
        &self,
        requirement: Requirement,
        wrong: WrongAnswer,
        subject: &mut dyn Subject,
    ) -> Result<bool, Fault> {
        Ok(match requirement {
            Requirement::PerKey => self.changes_alone(wrong, subject)?,
            Requirement::NoSpend => self.changes_without_denials(wrong, subject)?,
            Requirement::RetryAfter => wrong.only_the_wait,
            Requirement::Burst => !wrong.only_the_wait,
            Requirement::Cap | Requirement::Fractions => {
                !wrong.only_the_wait && wrong.reference.moment != Moment::First
            }
        })
    }

    /// The requirement that a wrong answer in any other traffic is charged to.
    pub fn charge(&self, wrong: WrongAnswer, subject: &mut dyn Subject) -> Result<Requirement, Fault> {
        for requirement in [Requirement::PerKey, Requirement::NoSpend, Requirement::RetryAfter] {
            if self.breaks(requirement, wrong, subject)? {
                return Ok(requirement);
            }
        }
        Ok(match wrong.reference.moment {
            Moment::First => Requirement::Burst,
            Moment::PastFull => Requirement::Cap,
            Moment::Other => Requirement::Fractions,
        })
    }

    fn changes_alone(&self, wrong: WrongAnswer, subject: &mut dyn Subject) -> Result<bool, Fault> {
        let alone = last_answer(&self.script.alone(wrong.index, |_| true), subject)?;
        Ok(wrong.reference.accepts(alone) || wrong.reference.tells_apart(alone, self.answers[wrong.index]))
    }

    fn changes_without_denials(&self, wrong: WrongAnswer, subject: &mut dyn Subject) -> Result<bool, Fault> {
        let without =
            last_answer(&self.script.alone(wrong.index, |index| self.answers[index].allowed), subject)?;
        Ok(wrong.reference.tells_apart(without, self.answers[wrong.index]))
    }
}

pub fn last_answer(script: &Script, subject: &mut dyn Subject) -> Result<Answer, Fault> {
    Ok(script.run(subject)?[script.calls.len() - 1])
}
