//! Puts a flaw into words and a picture.

use super::case::{CROWD, Case, Chance, Reply};
use super::judge::{Flaw, Kind};
use super::spread::Spread;
use super::trial::Trial;
use crate::challenge::report::{Failure, Sketch, SketchMark};
use crate::message::Message;

const CALLS_SHOWN: usize = 8;
const WAITS_DRAWN: u32 = 8;

pub fn tell(trial: &Trial, flaw: &Flaw) -> Failure {
    let about = |id| facts(Message::new(id), trial, flaw);
    let (expected, actual) = (about("flaw-expected"), about("flaw-actual"));
    let verdict =
        Message::new("story-verdict").with("actual", actual.clone()).with("expected", expected.clone());
    let sketch = match &flaw.kind {
        Kind::Bunched(spread) | Kind::UnderCeiling(spread) => {
            draw_waits(spread, trial.case.ceiling(flaw.call))
        }
        _ => draw_calls(trial, flaw),
    };
    let settings = settings(&trial.case);
    let setting = Message::new("story-setting")
        .with("settings", settings.clone())
        .with("replies", replies(&trial.case, flaw.call));
    let calls = calls(trial, flaw);
    Failure {
        message: about("flaw"),
        story: vec![setting, verdict],
        sketch,
        settings,
        calls,
        expected,
        actual,
    }
}

fn facts(message: Message, trial: &Trial, Flaw { kind, client, call, .. }: &Flaw) -> Message {
    let (case, run, reply) = (&trial.case, &trial.runs[*client], trial.case.reply(*call));
    let message = message
        .with("call", call + 1)
        .with("status", reply.status)
        .with("replied", trial.replied(*client, *call))
        .with("next", run.calls.get(call + 1).copied().unwrap_or(run.ended))
        .with("wait", trial.wait(*client, *call).unwrap_or(0.0))
        .with("least", reply.least_wait())
        .with("most", reply.least_wait() + case.ceiling(*call))
        .with("deadline", case.deadline.unwrap_or(0));
    let spread_of = |message: Message, spread: &Spread| {
        let waits = Message::new(if spread.least == spread.most { "waits-same" } else { "waits-range" })
            .with("from", spread.least)
            .with("to", spread.most)
            .with("lower", spread.quantile(0.25))
            .with("upper", spread.quantile(0.75));
        message.with("waits", waits).with("count", spread.count())
    };
    let (id, message) = match kind {
        Kind::CalledAfterSuccess => ("after-success", message),
        Kind::RetriedFinal => ("final", message),
        Kind::TooManyCalls => ("too-many", message),
        Kind::GaveUp => ("gave-up", message),
        Kind::GaveUpWithTime => ("gave-up-with-time", message),
        Kind::Lingered => ("lingered", message),
        Kind::WrongReply => ("wrong-reply", message.with("returned", run.status.unwrap_or(0.0))),
        Kind::LateCall => ("late", message),
        Kind::BadSleep(argument) => {
            ("bad-sleep", message.with("asked", argument.chars().take(40).collect::<String>()))
        }
        Kind::OverCeiling => ("over-ceiling", message),
        Kind::TooSoon => ("too-soon", message),
        Kind::LongAfterHeader => ("long-after-header", message),
        Kind::Unrepeatable => ("unrepeatable", message.with("twin", trial.wait(CROWD, *call).unwrap_or(0.0))),
        Kind::UnderCeiling(spread) => ("under-ceiling", spread_of(message, spread)),
        Kind::Bunched(spread) if case.chance == Chance::Crowd => ("bunched", spread_of(message, spread)),
        Kind::Bunched(spread) => ("uneven", spread_of(message, spread)),
    };
    message.with("kind", id)
}

fn settings(case: &Case) -> Message {
    let chance = match case.chance {
        Chance::Steady(draw) => Message::new("chance-steady").with("draw", draw),
        Chance::Shuffled(_) => Message::new("chance-shuffled"),
        Chance::Crowd => Message::new("chance-crowd").with("count", CROWD),
    };
    let deadline = case.deadline.map_or(Message::new("deadline-none"), |ms| {
        Message::new("deadline-after").with("ms", ms).with("start", case.start)
    });
    Message::new("retry-settings")
        .with("attempts", case.max_attempts)
        .with("base", case.base_ms)
        .with("cap", case.cap_ms)
        .with("deadline", deadline)
        .with("chance", chance)
}

fn reply(reply: Reply) -> Message {
    let mut said = Message::new("reply").with("status", reply.status);
    if let Some(seconds) = reply.retry_after {
        said = Message::new("reply-header").with("reply", said).with("seconds", seconds);
    }
    if reply.takes_ms > 0 {
        said = Message::new("reply-slow").with("reply", said).with("ms", reply.takes_ms);
    }
    said
}

fn replies(case: &Case, last: usize) -> Message {
    let first = reply(case.reply(0));
    if case.replies.len() == 1 {
        return Message::new("replies-same").with("reply", first);
    }
    let later = case.replies.iter().take(last + 1).skip(1);
    later.fold(first, |before, &next| {
        Message::new("replies-then").with("before", before).with("next", reply(next))
    })
}

/// The calls that lead up to the flaw.
fn shown(flaw: &Flaw) -> std::ops::RangeInclusive<usize> {
    (flaw.call + 1).saturating_sub(CALLS_SHOWN)..=flaw.call
}

fn calls(trial: &Trial, flaw: &Flaw) -> Vec<Message> {
    let run = &trial.runs[flaw.client];
    let line = |id, call: usize, at: f64| Message::new(id).with("call", call + 1).with("at", at);
    let made = shown(flaw)
        .map(|call| line("call-made", call, run.calls[call]).with("reply", reply(trial.case.reply(call))));
    let next = run.calls.get(flaw.call + 1);
    let wrong =
        next.map_or(line("call-returned", flaw.call, run.ended), |&at| line("call-wrong", flaw.call + 1, at));
    made.chain([wrong]).collect()
}

fn mark(at: f64, fate: &'static str) -> SketchMark {
    SketchMark { at, until: None, fate, note: None, differs: false }
}

fn draw_calls(trial: &Trial, flaw: &Flaw) -> Sketch {
    let (case, run) = (&trial.case, &trial.runs[flaw.client]);
    let origin = run.calls[*shown(flaw).start()];
    let fate = |call| if case.reply(call).status < 400 { "served" } else { "rejected" };
    let before: Vec<_> = shown(flaw).map(|call| mark(run.calls[call] - origin, fate(call))).collect();
    let noted =
        |at: f64, fate, note| SketchMark { note: Some(note), differs: true, ..mark(at - origin, fate) };

    let replied = trial.replied(flaw.client, flaw.call);
    let earliest = replied + case.reply(flaw.call).least_wait();
    let right = match flaw.kind {
        Kind::LateCall => SketchMark {
            until: Some(case.deadline_ms().max(replied) - origin),
            ..noted(replied, "timed-out", Message::new("sketch-deadline"))
        },
        Kind::CalledAfterSuccess
        | Kind::RetriedFinal
        | Kind::TooManyCalls
        | Kind::Lingered
        | Kind::WrongReply => noted(replied, "waiting", Message::new("sketch-return")),
        _ => SketchMark {
            until: Some(earliest + case.ceiling(flaw.call) - origin),
            ..noted(earliest, "retried", Message::new("sketch-window"))
        },
    };
    let wrong = match run.calls.get(flaw.call + 1) {
        Some(&at) => noted(at, "retried", Message::new("sketch-call").with("call", flaw.call + 2)),
        None => noted(run.ended, "waiting", Message::new("sketch-return")),
    };
    let (end, difference) =
        (right.until.unwrap_or(right.at).max(wrong.at).max(case.base_ms.into()), wrong.at);
    let [expected, actual] = [right, wrong].map(|last| [before.clone(), vec![last]].concat());
    Sketch { end, level: None, expected, actual, difference }
}

/// A sample of the waits, as if all began at 0.
fn draw_waits(spread: &Spread, ceiling: f64) -> Sketch {
    let shares = (0..WAITS_DRAWN).map(|index| (f64::from(index) + 0.5) / f64::from(WAITS_DRAWN));
    let expected: Vec<_> = shares.clone().map(|share| mark(share * ceiling, "retried")).collect();
    let mut actual: Vec<_> = shares.map(|share| mark(spread.quantile(share), "retried")).collect();
    actual[0].differs = true;
    Sketch { end: ceiling.max(spread.most), level: None, difference: actual[0].at, expected, actual }
}
