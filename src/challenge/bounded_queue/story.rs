//! Tells a failing trial in words, and draws it.

use super::calls;
use super::judge::{QueueFlaw, UNAVAILABLE, Wrong};
use super::trial::{Observation, QueueTrial};
use crate::challenge::report::{Failure, Sketch, SketchLevel, SketchMark};
use crate::message::Message;

/// A sentence lists no more runs of like calls than this.
const MOST_LINES: usize = 12;
const SERVED: &str = "served";
const REJECTED: &str = "rejected";
const WAITING: &str = "waiting";
const LATE: &str = "timed-out";
const WASTED: &str = "wasted";

/// The name of what went wrong, the fate that was due, and the fate that the request met.
fn facts(wrong: Wrong, first_answer: &'static str) -> [&'static str; 3] {
    match wrong {
        Wrong::TooMany => ["too-many", REJECTED, WAITING],
        Wrong::TooLate => ["too-late", REJECTED, LATE],
        Wrong::CheckWaits => ["check-waits", SERVED, WAITING],
        Wrong::CheckRefused => ["check-refused", WAITING, REJECTED],
        Wrong::CheckTookPlace => ["check-took-place", WAITING, REJECTED],
        Wrong::Status | Wrong::Header => ["response", REJECTED, REJECTED],
        Wrong::Lost => ["lost", first_answer, WAITING],
        Wrong::Twice => ["twice", first_answer, WASTED],
        Wrong::RefusedWithRoom => ["with-room", WAITING, REJECTED],
        Wrong::RefusedEarly => ["early", WAITING, REJECTED],
        Wrong::Overtaken => ["overtaken", SERVED, WAITING],
        Wrong::Idle => ["idle", SERVED, WAITING],
    }
}

pub fn tell(trial: &QueueTrial, flaw: QueueFlaw) -> Failure {
    let settings = trial.script.settings;
    let steps = &trial.steps[..=flaw.step];
    let last = &steps[flaw.step];
    let request = trial.requests[flaw.request];
    let age = last.at - request.at;
    let had_room = flaw.request < settings.capacity;
    let is_due = request.answered.is_none() && had_room && age < settings.age_limit();
    let [kind, due, met] = facts(flaw.wrong, if request.served || is_due { SERVED } else { REJECTED });

    let job = Message::new(if request.is_check { "queue-a-check" } else { "queue-a-request" })
        .with("id", flaw.request + 1);
    let outcome = |fate| Message::new("queue-fate").with("job", job.clone()).with("fate", fate);
    // A job that was wrongly refused might have waited, or been handed out.
    let mut expected = outcome(if due == WAITING { "kept" } else { due });
    let mut actual = outcome(met);
    let refusal = last.refusals.iter().find(|refusal| refusal.request == flaw.request);
    if let (Wrong::Status | Wrong::Header, Some(refusal)) = (flaw.wrong, refusal) {
        expected = response(UNAVAILABLE, Some(&settings.retry_after_seconds().to_string()));
        actual = response(refusal.status, refusal.retry_after.as_deref());
    }
    let deed = Message::new("queue-wrong")
        .with("kind", kind)
        .with("job", job)
        .with("age", age)
        .with("end", age + settings.service)
        .with("retry", settings.retry_after)
        .with("expected", expected.clone())
        .with("actual", actual.clone());

    let mut listed: Vec<_> = steps.chunk_by(calls::are_alike).map(calls::line).collect();
    if listed.len() > MOST_LINES {
        listed.splice(1..=listed.len() - MOST_LINES + 1, [Message::new("queue-omitted")]);
    }
    let join = |before, next| Message::new("queue-then").with("before", before).with("next", next);
    let opening = calls::with_limits(Message::new("queue-story"), settings);
    let setting = listed.into_iter().reduce(join).map(|all| opening.with("calls", all));

    let end = (last.at + settings.service).max(settings.timeout) as f64;
    let mut sketch = Sketch {
        end,
        level: Some(level(trial, steps, end)),
        expected: marks(trial, flaw, due),
        actual: marks(trial, flaw, met),
        difference: last.at as f64,
    };
    if kind == "response" {
        sketch.expected[flaw.request].note = Some(expected.clone());
        sketch.actual[flaw.request].note = Some(actual.clone());
    }
    if let (Wrong::CheckWaits | Wrong::Overtaken, Some(usurper)) = (flaw.wrong, last.served) {
        sketch.expected[usurper].fate = WAITING;
    }
    Failure {
        story: setting.into_iter().chain([deed]).collect(),
        message: Message::new("queue-harm").with("requirement", flaw.wrong.requirement()),
        sketch,
        settings: calls::settings(settings),
        calls: calls::lines(steps),
        expected,
        actual,
    }
}

fn response(status: f64, retry_after: Option<&str>) -> Message {
    let id = if retry_after.is_some() { "queue-response" } else { "queue-bare-response" };
    Message::new(id).with("status", status).with("header", retry_after.unwrap_or_default())
}

/// A mark for each request, as things stood at the flaw, with this fate for the one that was wronged.
fn marks(trial: &QueueTrial, flaw: QueueFlaw, fate: &'static str) -> Vec<SketchMark> {
    let mark = |index: usize| {
        let request = trial.requests[index];
        let differs = index == flaw.request;
        let answered = request.answered.filter(|&step| step <= flaw.step && !differs);
        let until = trial.steps[answered.unwrap_or(flaw.step)].at;
        SketchMark {
            at: request.at as f64,
            until: (until > request.at).then_some(until as f64),
            fate: match answered {
                _ if differs => fate,
                None => WAITING,
                Some(_) if request.served => SERVED,
                Some(_) => REJECTED,
            },
            note: request.is_check.then(|| Message::new("queue-check")),
            differs,
        }
    };
    trial.steps[..=flaw.step].iter().filter_map(|step| step.offered).map(mark).collect()
}

/// The work that the submission held.
fn level(trial: &QueueTrial, steps: &[Observation], end: f64) -> SketchLevel {
    let mut corners = vec![(0.0, 0.0)];
    let mut offered = 0;
    let mut held = 0.0;
    for (index, step) in steps.iter().enumerate() {
        corners.push((step.at as f64, held));
        offered += usize::from(step.offered.is_some());
        let work = trial.requests[..offered].iter().filter(|request| !request.is_check);
        held = work.filter(|request| request.answered.is_none_or(|step| step > index)).count() as f64;
        corners.push((step.at as f64, held));
    }
    corners.push((end, held));
    corners.dedup();
    SketchLevel { label: Message::new("queue-level"), cap: trial.script.settings.capacity as f64, corners }
}
