//! A failing case in two sentences, and as a picture.

use super::calls::describe_key;
use super::judge::WrongAnswer;
use super::reference::Reference;
use super::script::Take;
use super::trial::BucketTrial;
use crate::challenge::report::{Sketch, SketchLevel, SketchMark};
use crate::message::Message;

/// With more bursts than this, a sentence gives only the number of calls.
const MOST_BURSTS: usize = 6;
/// A picture shows the last calls, and no more than these.
const MOST_MARKS: usize = 40;

pub fn in_words(BucketTrial { script, answers, .. }: &BucketTrial, wrong: WrongAnswer) -> Vec<Message> {
    let calls = &script.calls[..=wrong.index];
    let start = script.limiters[0].made_at;
    let last = &calls[wrong.index];
    let seconds = |call: &Take| (call.at - start) as f64 / 1e3;
    let is_plain = script.limiters.len() == 1
        && calls.iter().all(|call| call.shares_bucket_with(last))
        && &*last.key == super::script::KEY;
    let bursts: Vec<_> =
        calls.chunk_by(|one, other| one.at == other.at && one.shares_bucket_with(other)).collect();
    let burst = |burst: &&[Take]| {
        let id = match (is_plain, script.limiters.len()) {
            (true, _) => "story-calls",
            (false, 1) => "story-calls-by",
            (false, _) => "story-calls-on",
        };
        let by =
            Message::new(id).with("key", describe_key(&burst[0].key)).with("limiter", burst[0].limiter + 1);
        by.with("count", burst.len()).with("at", seconds(&burst[0]))
    };
    let listed = (bursts.len() <= MOST_BURSTS).then(|| bursts.iter().map(burst)).into_iter().flatten();
    let listed =
        listed.reduce(|before, next| Message::new("story-then").with("before", before).with("next", next));
    let counted = || Message::new("story-many").with("count", calls.len()).with("at", seconds(last));

    let settings = script.limiters[last.limiter].settings;
    let answer = answers[wrong.index];
    let said = match (wrong.only_the_wait, answer.allowed) {
        (true, true) => "story-allowed-to-wait",
        (true, false) if answer.retry_after_ms <= 0.0 => "story-no-wait",
        (true, false) => "story-wait",
        (false, true) => "story-allowed",
        (false, false) => "story-denied",
    };
    vec![
        Message::new("story-setting")
            .with("capacity", settings.capacity)
            .with("rate", settings.refill_per_second())
            .with("calls", listed.unwrap_or_else(counted)),
        Message::new(said)
            .with("said", answer.retry_after_ms)
            .with("wait", wrong.reference.wait_ms().max(0.0))
            .with("tokens", wrong.reference.tokens()),
    ]
}

/// The level is that of the last call's own bucket. Other keys' calls are labelled.
pub fn sketch(BucketTrial { script, answers, .. }: &BucketTrial, wrong: WrongAnswer) -> Sketch {
    let last = &script.calls[wrong.index];
    let first_shown = (wrong.index + 1).saturating_sub(MOST_MARKS);
    let start = if first_shown == 0 { script.limiters[0].made_at } else { script.calls[first_shown].at };
    let settings = script.limiters[last.limiter].settings;
    let capacity = f64::from(settings.capacity);
    let time = |at: u64| at.saturating_sub(start) as f64;
    let mut sketch = Sketch { difference: time(last.at), ..Sketch::default() };
    let mut corners = vec![(0.0, capacity)];
    let extend_level = |corners: &mut Vec<(f64, f64)>, at: f64| {
        let (from, level) = corners[corners.len() - 1];
        let per_ms = settings.refill_per_second() / 1e3;
        corners
            .push(((from + (capacity - level) / per_ms).min(at), capacity.min(level + (at - from) * per_ms)));
    };

    let mut buckets: Vec<(&Take, Reference)> = Vec::new();
    for (index, (call, answer)) in script.calls[..=wrong.index].iter().zip(answers).enumerate() {
        let known =
            buckets.iter().position(|(first, _)| first.shares_bucket_with(call)).unwrap_or_else(|| {
                buckets.push((call, Reference::new(script.limiters[call.limiter].settings, call.at)));
                buckets.len() - 1
            });
        let is_new_key = std::ptr::eq(buckets[known].0, call);
        let bucket = &mut buckets[known].1;
        *bucket = if index == wrong.index { wrong.reference } else { bucket.at(call.at) };
        let allowed = if bucket.is_on_edge() { answer.allowed } else { bucket.has_token() };
        let before = bucket.tokens();
        let wait = if allowed { 0.0 } else { bucket.wait_ms().ceil() };
        bucket.follow(allowed);
        let at = time(call.at);
        if call.shares_bucket_with(last) {
            extend_level(&mut corners, at);
            corners.extend([(at, before), (at, bucket.tokens())]);
        }
        let mark = |allowed, wait: f64| SketchMark {
            at,
            until: (wait > 0.0).then_some(at + wait),
            fate: if allowed { "served" } else { "rejected" },
            note: match index == wrong.index {
                true if wait != 0.0 => Some(Message::new("sketch-wait").with("wait", wait)),
                _ => (is_new_key && !call.shares_bucket_with(last)).then(|| describe_key(&call.key)),
            },
            differs: index == wrong.index,
        };
        if index >= first_shown {
            sketch.expected.push(mark(allowed, wait));
            sketch.actual.push(mark(answer.allowed, answer.retry_after_ms));
        }
    }
    // Room for the waits, but a wild one must not squeeze the calls into a corner.
    let token_ms = 1e3 / settings.refill_per_second();
    let waits_until = sketch.actual.iter().filter_map(|mark| mark.until).fold(0.0, f64::max);
    sketch.end = waits_until.max(sketch.difference + token_ms).min(sketch.difference + 4.0 * token_ms) * 1.1;
    extend_level(&mut corners, sketch.end);
    corners.push((sketch.end, corners[corners.len() - 1].1));
    sketch.level = Some(SketchLevel { label: Message::new("sketch-tokens"), cap: capacity, corners });
    sketch
}
