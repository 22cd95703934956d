//! Which answers of a trial were wrong, and which requirement each one breaks.

use std::collections::BTreeMap;

use super::adapter::Answer;
use super::play::last_answer;
use super::reference::{Phase, Reference};
use super::requirements::{BURST, CAP, EVERY_REQUIREMENT, FRACTIONS, NO_SPEND, PER_KEY, RETRY_AFTER};
use super::script::{Aim, BucketScript};
use super::trial::BucketTrial;
use crate::challenge::contract::{Breach, Evidence, Id, OrCrash};
use crate::challenge::subject::Subject;

/// Each wrong answer costs replays to explain, so only this many of each kind are looked into.
const EXAMINED: usize = 4;
/// Any of these leaves a wrong balance, and so a wrong wait even if that is worked out rightly.
const OF_THE_BALANCE: &[Id] = &[CAP, FRACTIONS, NO_SPEND];
/// The longest wait that the contract's rates can call for: a token at 0.01 a second.
const LONGEST_WAIT_MS: f64 = 100_000.0;

#[derive(Clone, Copy)]
pub struct WrongAnswer {
    pub index: usize,
    pub answer: Answer,
    /// The bucket as the call found it.
    pub reference: Reference,
    pub only_the_wait: bool,
}

impl WrongAnswer {
    pub fn is_like(&self, other: &Self) -> bool {
        let is_same_moment = self.reference.moment == other.reference.moment;
        self.answer.allowed == other.answer.allowed
            && self.only_the_wait == other.only_the_wait
            && (self.only_the_wait || is_same_moment)
    }
}

pub fn breaches(
    trial: &BucketTrial,
    evidence: &Evidence,
    subject: &mut Subject,
) -> OrCrash<Vec<Breach<WrongAnswer>>, BucketScript> {
    let wrong_answers = wrong_answers(trial);
    // Later wrong answers may only be echoes of the first.
    let Some(&first) = wrong_answers.iter().min_by_key(|wrong| wrong.index) else { return Ok(Vec::new()) };
    let mut judge = BucketJudge { trial, subject };
    let mut breaches = Vec::new();
    match trial.script.aim {
        Aim::Directed(requirement) => {
            for wrong in wrong_answers {
                breaches.extend(judge.breach_of(requirement, wrong)?);
                if breaches.iter().any(|breach| breach.may_echo.is_empty()) {
                    break;
                }
            }
            if breaches.is_empty() && !evidence.is_blemished {
                breaches.push(Breach { may_echo: EVERY_REQUIREMENT, ..judge.charge(first)? });
            }
        }
        Aim::Traffic => breaches.push(judge.charge(first)?),
        Aim::Guard => breaches.push(Breach { may_echo: EVERY_REQUIREMENT, ..judge.charge(first)? }),
        Aim::Retell { requirement, may_echo } => {
            let is_last = |wrong: &WrongAnswer| wrong.index + 1 == trial.answers.len();
            if let Some(wrong) = wrong_answers.into_iter().find(is_last)
                && let Some(breach) = judge.breach_of(requirement, wrong)?
                && breach.may_echo.len() <= may_echo.len()
            {
                breaches.push(Breach { may_echo, ..breach });
            }
        }
    }
    Ok(breaches)
}

/// The first few wrong decisions, then the first few wrong waits and the last.
fn wrong_answers(BucketTrial { script, answers, .. }: &BucketTrial) -> Vec<WrongAnswer> {
    let mut buckets = BTreeMap::new();
    let mut decisions = Vec::new();
    let mut waits = Vec::new();
    for (index, (call, &answer)) in script.calls.iter().zip(answers).enumerate() {
        let settings = script.limiters[call.limiter].settings;
        let (reference, strayed_at) =
            buckets.entry((call.limiter, &call.key)).or_insert((Reference::new(settings, call.at), None));
        *reference = reference.at(call.at);
        // After a wrong decision the submission's balance is unknown, until the bucket is full again.
        strayed_at.take_if(|at| *at < call.at && reference.moment == Phase::PastFull);
        if strayed_at.is_none() {
            debug_assert!(reference.is_within_promised_noise());
            let wrong = WrongAnswer { index, answer, reference: *reference, only_the_wait: false };
            if !reference.accepts_decision(answer) {
                decisions.push(wrong);
                *strayed_at = Some(call.at);
            } else if !reference.accepts_wait(answer) {
                waits.push(WrongAnswer { only_the_wait: true, ..wrong });
            }
        }
        reference.follow(if strayed_at.is_none() { answer.allowed } else { reference.has_token() });
    }
    let last_wait = waits.pop();
    decisions.into_iter().take(EXAMINED).chain(waits.into_iter().take(EXAMINED)).chain(last_wait).collect()
}

struct BucketJudge<'a, 'host> {
    trial: &'a BucketTrial,
    subject: &'a mut Subject<'host>,
}

impl BucketJudge<'_, '_> {
    /// The wrong answer as a breach of this requirement, if it is that requirement's business.
    fn breach_of(
        &mut self,
        requirement: Id,
        wrong: WrongAnswer,
    ) -> OrCrash<Option<Breach<WrongAnswer>>, BucketScript> {
        let breaks = match requirement {
            PER_KEY => self.changes_alone(wrong)?,
            NO_SPEND => self.changes_without_denials(wrong)?,
            RETRY_AFTER => wrong.only_the_wait,
            BURST => !wrong.only_the_wait,
            CAP => !wrong.only_the_wait && wrong.reference.has_overflowed,
            _ => !wrong.only_the_wait && wrong.reference.moment != Phase::First,
        };
        let may_echo: &[Id] = match requirement {
            RETRY_AFTER if breaks && self.keeps_its_word(wrong)? => OF_THE_BALANCE,
            CAP if wrong.reference.moment == Phase::Other => &[FRACTIONS],
            _ => &[],
        };
        Ok(breaks.then_some(Breach { requirement, may_echo, flaw: wrong }))
    }

    /// The requirement that a wrong answer in any other traffic is charged to.
    fn charge(&mut self, wrong: WrongAnswer) -> OrCrash<Breach<WrongAnswer>, BucketScript> {
        for requirement in [PER_KEY, NO_SPEND, RETRY_AFTER] {
            if let Some(breach) = self.breach_of(requirement, wrong)? {
                return Ok(breach);
            }
        }
        // A wrong refill can show at a full bucket, and a wrong cap after one.
        let (requirement, may_echo): (Id, &[Id]) = match wrong.reference.moment {
            Phase::First => (BURST, &[]),
            Phase::PastFull => (CAP, &[FRACTIONS]),
            Phase::Other => (FRACTIONS, &[CAP]),
        };
        Ok(Breach { requirement, may_echo, flaw: wrong })
    }

    fn changes_alone(&mut self, wrong: WrongAnswer) -> OrCrash<bool, BucketScript> {
        let script = self.trial.script.alone(wrong.index, |_| true);
        if script.calls.len() == wrong.index + 1 && self.trial.script.limiters.len() == 1 {
            return Ok(false);
        }
        let alone = last_answer(script, self.subject)?;
        Ok(wrong.reference.accepts(alone) || wrong.reference.tells_apart(alone, wrong.answer))
    }

    fn changes_without_denials(&mut self, wrong: WrongAnswer) -> OrCrash<bool, BucketScript> {
        let script = self.trial.script.alone(wrong.index, |index| self.trial.answers[index].allowed);
        Ok(wrong.reference.tells_apart(last_answer(script, self.subject)?, wrong.answer))
    }

    /// Whether a wrong wait is true of the limiter's own bucket: it denies just before the wait ends, and allows
    /// just after. A new key's balance is beyond dispute, so there the wait has no excuse.
    fn keeps_its_word(&mut self, wrong: WrongAnswer) -> OrCrash<bool, BucketScript> {
        let wait = wrong.answer.retry_after_ms;
        let is_possible = wait > 0.0 && wait <= LONGEST_WAIT_MS + 1.0;
        if wrong.answer.allowed || wrong.reference.moment == Phase::First || !is_possible {
            return Ok(false);
        }
        let alone = self.trial.script.alone(wrong.index, |_| true);
        let mut allows_after = |ms: f64| -> OrCrash<bool, BucketScript> {
            Ok(last_answer(alone.clone().poll(ms as u64, 1), self.subject)?.allowed)
        };
        Ok(allows_after(wait.ceil() + 1.0)? && !allows_after(wait - 2.0)?)
    }
}
