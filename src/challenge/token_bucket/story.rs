//! Tells a wrong answer: the settings, the calls that led to it, and what should have come back.

use super::reference::Moment;
use super::script::{Call, Limiter};
use super::trial::{Trial, WrongAnswer};
use super::{Requirement, telling};
use crate::challenge::report::Failure;
use crate::message::Message;

/// A long story keeps this many lines from its start and from before its last call.
const OPENING_LINES: usize = 3;
const CLOSING_LINES: usize = 7;
const KEY_END_CHARS: usize = 10;

/// Calls on one bucket, evenly spaced, that got the same decision.
struct Run<'a> {
    first: &'a Call,
    last_at: u64,
    gap: u64,
    count: usize,
    allowed: bool,
}

pub fn tell(trial: &Trial, wrong: WrongAnswer, requirement: Requirement) -> Failure {
    let Trial { script, answers } = trial;
    let (call, answer) = (&script.calls[wrong.index], answers[wrong.index]);
    let earlier = script.calls.iter().zip(answers).take(wrong.index);
    let relevant =
        earlier.filter(|(other, _)| requirement == Requirement::PerKey || other.shares_bucket_with(call));
    let runs = fold(relevant.map(|(call, answer)| (call, answer.allowed)));

    let place = |id, call: &Call| {
        let limiter = if script.limiters.len() > 1 { call.limiter + 1 } else { 0 };
        let code = Message::new("call-code").with("limiter", limiter).with("key", describe_key(&call.key));
        Message::new(id).with("call", code).with("at", call.at - script.limiters[0].made_at)
    };
    let line = |run: &Run| {
        place(if run.gap == 0 { "calls-at-once" } else { "calls-spaced" }, run.first)
            .with("count", run.count)
            .with("gap", run.gap)
            .with("until", run.last_at - script.limiters[0].made_at)
            .with("decision", decision(run.allowed))
    };
    let mut calls: Vec<_> = runs.iter().map(line).collect();
    if runs.len() > OPENING_LINES + 1 + CLOSING_LINES {
        let middle = OPENING_LINES..runs.len() - CLOSING_LINES;
        let count: usize = runs[middle.clone()].iter().map(|run| run.count).sum();
        calls.splice(middle, [Message::new("calls-omitted").with("count", count)]);
    }
    calls.push(place("call-wrong", call).with("decision", decision(answer.allowed)));

    let expects_allowed = answer.allowed == wrong.only_the_wait;
    let expected_wait = if expects_allowed { 0.0 } else { wrong.reference.wait_ms().ceil().max(1.0) };
    Failure {
        message: explain(wrong, requirement, answer.allowed, script.limiters.len()),
        story: telling::in_words(trial, wrong),
        sketch: telling::sketch(trial, wrong),
        settings: describe_limiters(&script.limiters),
        calls,
        expected: describe_answer(expects_allowed, expected_wait),
        actual: describe_answer(answer.allowed, answer.retry_after_ms),
    }
}

fn fold<'a>(calls: impl Iterator<Item = (&'a Call, bool)>) -> Vec<Run<'a>> {
    let mut runs: Vec<Run> = Vec::new();
    for (call, allowed) in calls {
        match runs.last_mut() {
            Some(run)
                if run.first.shares_bucket_with(call)
                    && run.allowed == allowed
                    && (run.count == 1 || call.at - run.last_at == run.gap) =>
            {
                *run = Run { gap: call.at - run.last_at, last_at: call.at, count: run.count + 1, ..*run };
            }
            _ => runs.push(Run { first: call, last_at: call.at, gap: 0, count: 1, allowed }),
        }
    }
    runs
}

fn explain(wrong: WrongAnswer, requirement: Requirement, allowed: bool, limiters: usize) -> Message {
    let reference = wrong.reference;
    let fact = match (wrong.only_the_wait, allowed, reference.moment) {
        (true, true, _) => "wrong-allowed-wait",
        (true, false, _) => "wrong-denied-wait",
        (false, true, Moment::First) => "wrong-new-key-over",
        (false, false, Moment::First) => "wrong-new-key-under",
        (false, true, Moment::PastFull) => "wrong-full-over",
        (false, false, Moment::PastFull) => "wrong-full-under",
        (false, true, Moment::Other) => "wrong-allowed",
        (false, false, Moment::Other) => "wrong-denied",
    };
    let fact =
        Message::new(fact).with("tokens", reference.tokens()).with("wait", reference.wait_ms().max(0.0));
    let cause = match requirement {
        Requirement::PerKey if limiters > 1 => "because-other-limiter",
        Requirement::PerKey => "because-other-keys",
        Requirement::NoSpend => "because-denials",
        Requirement::Cap if allowed && reference.moment == Moment::Other => "because-overflow",
        _ => return fact,
    };
    Message::new(cause).with("fact", fact)
}

fn decision(allowed: bool) -> &'static str {
    if allowed { "allowed" } else { "denied" }
}

fn describe_answer(allowed: bool, wait_ms: f64) -> Message {
    Message::new("limiter-answer").with("decision", decision(allowed)).with("wait", wait_ms)
}

fn describe_limiters(limiters: &[Limiter]) -> Message {
    let describe = |limiter: &Limiter| {
        Message::new("limiter-settings")
            .with("capacity", limiter.settings.capacity)
            .with("rate", limiter.settings.refill_per_second())
            .with("start", limiter.made_at)
    };
    match limiters {
        [first, second] => {
            Message::new("limiter-pair").with("first", describe(first)).with("second", describe(second))
        }
        _ => describe(&limiters[0]),
    }
}

/// Quoted and escaped, so that keys which look alike can be told apart.
pub fn describe_key(key: &str) -> Message {
    let chars: Vec<char> = key.chars().collect();
    let escape = |chars: &[char]| chars.iter().flat_map(|char| char.escape_default()).collect::<String>();
    if chars.len() <= 3 * KEY_END_CHARS {
        return Message::new("key-whole").with("key", escape(&chars));
    }
    Message::new("key-shortened")
        .with("start", escape(&chars[..KEY_END_CHARS]))
        .with("end", escape(&chars[chars.len() - KEY_END_CHARS..]))
        .with("length", chars.len())
}
