//! Puts a flaw into words and a picture.

use super::calls;
use super::judge::{FlawKind, RetryFlaw};
use super::spread::Waits;
use super::trial::RetryTrial;
use crate::challenge::report::{CallLine, Failure, Sketch, SketchMark};
use crate::message::Message;

const CALLS_DRAWN: usize = 8;
const WAITS_DRAWN: u32 = 8;

pub fn tell(trial: &RetryTrial, flaw: &RetryFlaw) -> Failure {
    let about = |id| facts(Message::new(id), trial, flaw);
    let expected = about("flaw-expected");
    let actual = about("flaw-actual");
    let verdict =
        Message::new("story-verdict").with("actual", actual.clone()).with("expected", expected.clone());
    let sketch = match &flaw.kind {
        FlawKind::Delayed | FlawKind::FewDraws { .. } | FlawKind::Overflow { .. } => Sketch::default(),
        FlawKind::Bunched(spread) | FlawKind::UnderCeiling(spread) => {
            draw_waits(spread, trial.case.ceiling(flaw.call))
        }
        _ => draw_calls(trial, flaw),
    };
    let settings = calls::settings(&trial.case);
    let setting = Message::new("story-setting")
        .with("settings", settings.clone())
        .with("replies", calls::replies(&trial.case, flaw.call));
    let calls = lines(trial, flaw);
    // A case stays a crowd only if no lone client was found to fail in the same way.
    let is_shared = trial.case.is_crowd()
        && !is_of_many_waits(flaw)
        && !matches!(flaw.kind, FlawKind::Unrepeatable { .. });
    Failure {
        message: about("flaw"),
        story: [setting, verdict]
            .into_iter()
            .chain(is_shared.then(|| Message::new("story-shared")))
            .collect(),
        sketch,
        settings,
        calls,
        expected,
        actual,
    }
}

fn facts(message: Message, trial: &RetryTrial, RetryFlaw { kind, client, call, .. }: &RetryFlaw) -> Message {
    let case = &trial.case;
    let run = &trial.runs[*client];
    let reply = trial.case.reply(*call);
    let message = message
        .with("call", call + 1)
        .with("status", reply.status)
        .with("replied", trial.replied(*client, *call))
        .with("next", run.calls.get(call + 1).copied().unwrap_or(run.ended))
        .with("wait", trial.wait(*client, *call).unwrap_or(run.ended - trial.replied(*client, *call)))
        .with("least", reply.least_wait())
        .with("most", reply.least_wait() + case.ceiling(*call))
        .with("deadline", case.deadline.unwrap_or(0));
    let spread_of = |message: Message, spread: &Waits| {
        let range = if spread.most < 1.0 { "waits-tiny" } else { "waits-range" };
        let waits = Message::new(if spread.least == spread.most { "waits-same" } else { range })
            .with("from", spread.least)
            .with("to", spread.most)
            .with("lower", spread.quantile(0.25))
            .with("upper", spread.quantile(0.75));
        message.with("waits", waits).with("count", spread.count())
    };
    let (id, message) = match kind {
        FlawKind::CalledAfterSuccess => ("after-success", message),
        FlawKind::RetriedFinal => ("final", message),
        FlawKind::Delayed => ("delayed", message.with("first", run.calls[0])),
        FlawKind::Impatient => ("impatient", message),
        FlawKind::TooManyCalls => ("too-many", message),
        FlawKind::GaveUp => ("gave-up", message),
        FlawKind::GaveUpWithTime => ("gave-up-with-time", message),
        FlawKind::Lingered => ("lingered", message),
        FlawKind::WrongReply => ("wrong-reply", message.with("returned", run.status.unwrap_or(0.0))),
        FlawKind::LateCall => ("late", message),
        FlawKind::BadSleep(argument) => {
            ("bad-sleep", message.with("asked", argument.chars().take(40).collect::<String>()))
        }
        FlawKind::Overflow { line } => ("overflow", message.with("line", *line)),
        FlawKind::OverCeiling => ("over-ceiling", message),
        FlawKind::TooSoon => ("too-soon", message),
        FlawKind::LongAfterHeader => ("long-after-header", message),
        FlawKind::Unrepeatable { twin } => ("unrepeatable", message.with("twin", *twin)),
        FlawKind::FewDraws { draws } => ("few-draws", message.with("draws", *draws)),
        FlawKind::SameDraw => ("same-draw", message.with("before", *call)),
        FlawKind::UnderCeiling(spread) if case.is_crowd() => ("under-ceiling", spread_of(message, spread)),
        FlawKind::UnderCeiling(spread) => ("ever-under-ceiling", spread_of(message, spread)),
        FlawKind::Bunched(spread) if case.is_crowd() => ("bunched", spread_of(message, spread)),
        FlawKind::Bunched(spread) => ("uneven", spread_of(message, spread)),
    };
    message.with("kind", id)
}

/// The calls that a picture has room for.
fn shown(flaw: &RetryFlaw) -> std::ops::RangeInclusive<usize> {
    (flaw.call + 1).saturating_sub(CALLS_DRAWN)..=flaw.call
}

/// No one wait is wrong, when the fault is in how they are spread.
fn is_of_many_waits(flaw: &RetryFlaw) -> bool {
    matches!(
        flaw.kind,
        FlawKind::Bunched(_) | FlawKind::UnderCeiling(_) | FlawKind::SameDraw | FlawKind::FewDraws { .. }
    )
}

fn lines(trial: &RetryTrial, flaw: &RetryFlaw) -> Vec<CallLine> {
    let case = &trial.case;
    let run = &trial.runs[flaw.client];
    let printed = if flaw.client == 0 { &trial.printed[..] } else { &[] };
    let wrong_call = if flaw.kind == FlawKind::Delayed { 0 } else { flaw.call + 1 };
    let mark = if is_of_many_waits(flaw) { "call-one-of-many" } else { "call-wrong" };
    let wrong = match run.calls.get(wrong_call) {
        Some(&at) => Message::new(mark).with("call", wrong_call + 1).with("at", at),
        None if run.overflow_line.is_some() => Message::new("call-overflowed").with("at", run.ended),
        None if run.status.is_none() => Message::new("call-asleep").with("at", run.ended),
        None => Message::new("call-returned").with("at", run.ended),
    };
    let drawn = run.drawn.get(wrong_call).copied().unwrap_or(run.draws);
    let mut lines = Vec::from_iter(calls::draws(case, flaw.client, drawn));
    lines.extend(calls::made(case, run, printed, wrong_call));
    lines.push(CallLine { call: wrong, printed: Vec::new() });
    lines
}

fn mark(at: f64, fate: &'static str) -> SketchMark {
    SketchMark { at, until: None, fate, note: None, differs: false }
}

fn draw_calls(trial: &RetryTrial, flaw: &RetryFlaw) -> Sketch {
    let case = &trial.case;
    let run = &trial.runs[flaw.client];
    let origin = run.calls[*shown(flaw).start()];
    let fate = |call| if case.reply(call).status < 400 { "served" } else { "rejected" };
    let before: Vec<_> = shown(flaw).map(|call| mark(run.calls[call] - origin, fate(call))).collect();
    let noted =
        |at: f64, fate, note| SketchMark { note: Some(note), differs: true, ..mark(at - origin, fate) };

    let replied = trial.replied(flaw.client, flaw.call);
    let earliest = replied + case.reply(flaw.call).least_wait();
    let right = match flaw.kind {
        FlawKind::LateCall => SketchMark {
            until: Some(case.deadline_ms().max(replied) - origin),
            ..noted(replied, "timed-out", Message::new("sketch-deadline"))
        },
        FlawKind::Impatient => noted(replied, "waiting", Message::new("sketch-reply")),
        FlawKind::CalledAfterSuccess
        | FlawKind::RetriedFinal
        | FlawKind::TooManyCalls
        | FlawKind::Lingered
        | FlawKind::WrongReply => noted(replied, "waiting", Message::new("sketch-return")),
        _ => SketchMark {
            until: Some(earliest + case.ceiling(flaw.call) - origin),
            ..noted(earliest, "retried", Message::new("sketch-window"))
        },
    };
    let wrong = match run.calls.get(flaw.call + 1) {
        Some(&at) => noted(at, "retried", Message::new("sketch-call").with("call", flaw.call + 2)),
        None => noted(run.ended, "waiting", Message::new("sketch-return")),
    };
    let end = right.until.unwrap_or(right.at).max(wrong.at).max(case.base_ms.into());
    let difference = wrong.at;
    let [expected, actual] = [right, wrong].map(|last| [before.clone(), vec![last]].concat());
    Sketch { end, level: None, expected, actual, difference }
}

/// A sample of the waits, as if all began at 0.
fn draw_waits(spread: &Waits, ceiling: f64) -> Sketch {
    let shares = (0..WAITS_DRAWN).map(|index| (f64::from(index) + 0.5) / f64::from(WAITS_DRAWN));
    let expected: Vec<_> = shares.clone().map(|share| mark(share * ceiling, "retried")).collect();
    let mut actual: Vec<_> = shares.map(|share| mark(spread.quantile(share), "retried")).collect();
    actual[0].differs = true;
    Sketch { end: ceiling.max(spread.most), level: None, difference: actual[0].at, expected, actual }
}
