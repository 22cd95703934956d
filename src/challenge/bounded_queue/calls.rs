//! A trial's settings and calls, as lines from which it can be played again.

use super::script::{Action, QueueOptions};
use super::trial::Observation;
use crate::challenge::report::CallLine;
use crate::challenge::subject::abridged;
use crate::message::Message;

/// In a story of no more calls than this, each call that printed something has a line of its own.
const CALLS_KEPT_APART: usize = 16;

pub fn settings(settings: QueueOptions) -> Message {
    with_limits(Message::new("queue-settings"), settings)
        .with("retry", settings.retry_after)
        .with("start", settings.epoch)
}

pub fn with_limits(message: Message, settings: QueueOptions) -> Message {
    message
        .with("capacity", settings.capacity)
        .with("timeout", settings.timeout)
        .with("service", settings.service)
}

pub fn lines(steps: &[Observation]) -> Vec<CallLine> {
    let keeps_apart = |step: &Observation| steps.len() <= CALLS_KEPT_APART && !step.printed.is_empty();
    let runs = steps.chunk_by(|one, next| are_alike(one, next) && !keeps_apart(one) && !keeps_apart(next));
    let printed = |run: &[Observation]| abridged(run.iter().flat_map(|step| step.printed.clone()).collect());
    runs.map(|run| CallLine { call: line(run), printed: printed(run) }).collect()
}

pub fn are_alike(one: &Observation, other: &Observation) -> bool {
    one.at == other.at && one.call == other.call
}

/// Like calls at one instant.
pub fn line(run: &[Observation]) -> Message {
    let first = run[0].offered.unwrap_or_default() + 1;
    let (one, many) = match run[0].call {
        Action::Work => ("work", if run.len() == 2 { "pair" } else { "works" }),
        Action::Check => ("check", "checks"),
        Action::Next => ("next", "nexts"),
    };
    Message::new("queue-calls")
        .with("call", if run.len() == 1 { one } else { many })
        .with("count", run.len())
        .with("first", first)
        .with("last", first + run.len() - 1)
        .with("at", run[0].at)
}
