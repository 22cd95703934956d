//! A case's settings and a client's calls, as lines from which it can be played again.

use super::case::{Chance, Reply, RetryCase};
use super::draws::{MODULUS, MULTIPLIER};
use super::trial::Conduct;
use crate::challenge::report::CallLine;
use crate::challenge::subject::abridged;
use crate::message::Message;

/// A sentence lists no more runs of like replies than this.
const REPLIES_LISTED: usize = 6;
const DRAWS_LISTED: usize = 8;

pub fn settings(case: &RetryCase) -> Message {
    let chance = match case.chance {
        Chance::Steady(draw) => Message::new("chance-steady").with("draw", draw),
        Chance::Varied(_) => Message::new("chance-varied"),
        Chance::Crowd { clients, .. } => Message::new("chance-crowd").with("count", clients),
    };
    let deadline = match case.deadline {
        Some(ms) => Message::new("deadline-after").with("ms", ms),
        None => Message::new("deadline-none"),
    };
    Message::new("retry-settings")
        .with("attempts", case.max_attempts)
        .with("base", case.base_ms)
        .with("cap", case.cap_ms)
        .with("deadline", deadline.with("start", case.start))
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

/// What the server answers, up to this call.
pub fn replies(case: &RetryCase, last: usize) -> Message {
    let replies: Vec<_> = (0..=last).map(|call| case.reply(call)).collect();
    let mut runs = replies.chunk_by(Reply::eq).map(|run| match run.len() {
        1 => reply(run[0]),
        count => Message::new("replies-same").with("reply", reply(run[0])).with("count", count),
    });
    let then = |before, next| Message::new("replies-then").with("before", before).with("next", next);
    let listed = runs.by_ref().take(REPLIES_LISTED).reduce(then).expect("at least one reply");
    if runs.next().is_some() { Message::new("replies-more").with("before", listed) } else { listed }
}

/// A client's first so many calls, each with what was printed before the next.
pub fn made(case: &RetryCase, run: &Conduct, printed: &[Vec<String>], count: usize) -> Vec<CallLine> {
    let printed_in = |part: usize| abridged(printed.get(part).cloned().unwrap_or_default());
    let opening = CallLine { call: Message::new("call-opening"), printed: printed_in(0) };
    let lines = (0..count).map(|call| {
        let made = Message::new("call-made").with("call", call + 1).with("at", run.calls[call]);
        CallLine { call: made.with("reply", reply(case.reply(call))), printed: printed_in(call + 1) }
    });
    (!opening.printed.is_empty()).then_some(opening).into_iter().chain(lines).collect()
}

/// The numbers that `random()` gave one client, in full, unless the settings say what they were.
pub fn draws(case: &RetryCase, client: usize, count: usize) -> Option<CallLine> {
    if matches!(case.chance, Chance::Steady(_)) || count == 0 {
        return None;
    }
    let draws = case.draws()[client];
    let call = if count <= DRAWS_LISTED {
        let taken: Vec<_> = draws.in_turn().take(count).map(|draw| draw.to_string()).collect();
        Message::new("call-draws").with("draws", taken.join(", "))
    } else {
        let [seed, multiplier, modulus] = [draws.seed, MULTIPLIER, MODULUS].map(|number| number.to_string());
        Message::new("call-draws-formula")
            .with("seed", seed)
            .with("multiplier", multiplier)
            .with("modulus", modulus)
    };
    Some(CallLine { call, printed: Vec::new() })
}
