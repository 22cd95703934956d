//! Tells a wrong answer: the settings, the calls that led to it, and what should have come back.

use super::judge::WrongAnswer;
use super::reference::Phase;
use super::requirements::{CAP, NO_SPEND, PER_KEY};
use super::trial::BucketTrial;
use super::{calls, telling};
use crate::challenge::contract::Id;
use crate::challenge::report::Failure;
use crate::message::Message;

pub fn tell(trial: &BucketTrial, wrong: WrongAnswer, requirement: Id) -> Failure {
    let mut lines = calls::before(trial, wrong.index);
    lines.push(calls::line("call-wrong", trial, wrong.index));

    let expects_allowed = wrong.answer.allowed == wrong.only_the_wait;
    let expected_wait = if expects_allowed { 0.0 } else { wrong.reference.wait_ms().ceil().max(1.0) };
    Failure {
        message: explain(wrong, requirement, trial.script.limiters.len()),
        story: telling::in_words(trial, wrong),
        sketch: telling::sketch(trial, wrong),
        settings: calls::settings(&trial.script),
        calls: lines,
        expected: describe_answer(expects_allowed, expected_wait),
        actual: describe_answer(wrong.answer.allowed, wrong.answer.retry_after_ms),
    }
}

fn explain(wrong: WrongAnswer, requirement: Id, limiters: usize) -> Message {
    let reference = wrong.reference;
    let allowed = wrong.answer.allowed;
    let fact = match (wrong.only_the_wait, allowed, reference.moment) {
        (true, true, _) => "wrong-allowed-wait",
        (true, false, _) if wrong.answer.retry_after_ms <= 0.0 => "wrong-no-wait",
        (true, false, _) => "wrong-denied-wait",
        (false, true, Phase::First) => "wrong-new-key-over",
        (false, false, Phase::First) => "wrong-new-key-under",
        (false, true, Phase::PastFull) => "wrong-full-over",
        (false, false, Phase::PastFull) => "wrong-full-under",
        (false, true, Phase::Other) => "wrong-allowed",
        (false, false, Phase::Other) => "wrong-denied",
    };
    let fact =
        Message::new(fact).with("tokens", reference.tokens()).with("wait", reference.wait_ms().max(0.0));
    let cause = match requirement {
        PER_KEY if limiters > 1 => "because-other-limiter",
        PER_KEY => "because-other-keys",
        NO_SPEND => "because-denials",
        CAP if allowed && reference.moment == Phase::Other => "because-overflow",
        _ => return fact,
    };
    Message::new(cause).with("fact", fact)
}

fn describe_answer(allowed: bool, wait_ms: f64) -> Message {
    Message::new("limiter-answer").with("decision", calls::decision(allowed)).with("wait", wait_ms)
}
