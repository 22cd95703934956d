//! A trial's settings and calls, as lines from which it can be played again.

use std::ops::Range;

use super::script::{BucketScript, CLIENT, MadeLimiter, Take};
use super::trial::BucketTrial;
use crate::challenge::report::CallLine;
use crate::challenge::subject::abridged;
use crate::message::Message;

/// In a story of no more calls than this, each call that printed something has a line of its own.
const CALLS_KEPT_APART: usize = 16;
const KEY_END_CHARS: usize = 10;

pub fn settings(script: &BucketScript) -> Message {
    let describe = |limiter: &MadeLimiter| {
        Message::new("limiter-settings")
            .with("capacity", limiter.settings.capacity)
            .with("rate", limiter.settings.refill_per_second())
            .with("start", limiter.made_at)
    };
    match &script.limiters[..] {
        [first, second] => {
            Message::new("limiter-pair").with("first", describe(first)).with("second", describe(second))
        }
        limiters => describe(&limiters[0]),
    }
}

/// One call, in the words of this message.
pub fn line(id: &'static str, trial: &BucketTrial, index: usize) -> CallLine {
    let script = &trial.script;
    let call = &script.calls[index];
    let limiter = if script.limiters.len() > 1 { call.limiter + 1 } else { 0 };
    let code = Message::new("call-code").with("limiter", limiter).with("key", describe_key(&call.key));
    let allowed = trial.answers.get(index).is_some_and(|answer| answer.allowed);
    let message = Message::new(id)
        .with("call", code)
        .with("at", call.at - script.limiters[0].made_at)
        .with("decision", decision(allowed));
    CallLine { call: message, printed: trial.printed[index].clone() }
}

/// The calls before this one, with a line for each run of like calls.
pub fn before(trial: &BucketTrial, end: usize) -> Vec<CallLine> {
    let keeps_apart = |index: usize| end < CALLS_KEPT_APART && !trial.printed[index].is_empty();
    let mut runs: Vec<Range<usize>> = Vec::new();
    for index in 0..end {
        match runs.last_mut() {
            Some(run) if continues(trial, run) && !keeps_apart(index) && !keeps_apart(index - 1) => {
                run.end += 1
            }
            _ => runs.push(index..index + 1),
        }
    }
    // Two calls with time between them read better as two lines.
    let is_pair = |run: &Range<usize>| {
        run.len() == 2 && trial.script.calls[run.start].at < trial.script.calls[run.start + 1].at
    };
    let parts = |run: Range<usize>| {
        if is_pair(&run) { run.map(|index| index..index + 1).collect() } else { vec![run] }
    };
    runs.into_iter().flat_map(parts).map(|run| folded(trial, run)).collect()
}

/// Whether the next call is one more of a run: the same decision, after the same gap, on the same key or the next client's.
fn continues(trial: &BucketTrial, run: &Range<usize>) -> bool {
    let calls = &trial.script.calls;
    let stride = |index: usize| {
        let before = &calls[index - 1];
        let call = &calls[index];
        (call.at - before.at, is_next_client(before, call), call.shares_bucket_with(before))
    };
    let next @ (_, is_next_client, is_same_bucket) = stride(run.end);
    trial.answers[run.end].allowed == trial.answers[run.start].allowed
        && (is_next_client || is_same_bucket)
        && next == stride(run.start + 1)
}

fn is_next_client(before: &Take, call: &Take) -> bool {
    let number = |call: &Take| call.key.strip_prefix(CLIENT)?.parse::<u32>().ok();
    before.limiter == call.limiter && number(before).is_some_and(|before| number(call) == Some(before + 1))
}

fn folded(trial: &BucketTrial, run: Range<usize>) -> CallLine {
    let calls = &trial.script.calls[run.clone()];
    let first = &calls[0];
    let last = &calls[calls.len() - 1];
    let gap = calls.get(1).map_or(0, |second| second.at - first.at);
    let id = match (first.key == last.key, gap) {
        (true, 0) => "calls-at-once",
        (true, _) => "calls-spaced",
        (false, _) => "calls-by-clients",
    };
    let call = line(id, trial, run.start)
        .call
        .with("count", calls.len())
        .with("gap", gap)
        .with("until", last.at - trial.script.limiters[0].made_at)
        .with("last", describe_key(&last.key));
    CallLine { call, printed: abridged(trial.printed[run].concat()) }
}

pub fn decision(allowed: bool) -> &'static str {
    if allowed { "allowed" } else { "denied" }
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
