//! What the search found, what it costs, and today's run beside the protected one.

use super::model::{Model, RUN, Tuning};
use super::runs::{Runs, SEEDS, each, time_chart};
use super::search::{Search, holds, under_double_load};
use super::traffic::{Stretch, overload, overload_window};
use super::wording::{Spread, count, figure, ms, percent};
use super::{Finding, ServiceEntries, SpreadChart, SpreadLine};
use crate::lab::Halt;
use crate::message::Message;
use crate::sim::Scenario;

/// How busy the workers may be at the peak, when more are needed.
const COMFORTABLE: f64 = 0.8;
/// With fewer service times than this share within the timeout, the timeout is what stands in the way.
const MOSTLY_IN_TIME: f64 = 0.93;

pub struct Protection {
    pub finding: Finding,
    /// The first three parts of the decision.
    pub decision: [Vec<Message>; 3],
}

/// The shares of the peak's requests that end rejected, and that go unanswered in any way.
fn losses_at_peak(runs: &mut Runs, model: &Model, settings: Tuning, peak: f64) -> Result<[Spread; 2], Halt> {
    let scenario = model.steady(settings, peak, RUN);
    let ends = each(&SEEDS, |seed| runs.ending(&scenario, seed, 0.5))?;
    // A run may lose less than the excess over capacity: its load is capped, and it may draw few slow requests.
    let excess = 1.0 - model.capacity / peak;
    let losses = ends.iter().map(|figures| {
        let flow = figures.requests();
        // More may end than were offered, since some came in the warm-up.
        let requests = flow.offered.max(flow.ended());
        let share = |count: u64| count as f64 / requests.max(1) as f64;
        // What piled up, in the queue or between retries, got no answer. What a worker has in hand still may.
        let piled_up = (requests - flow.ended()).saturating_sub(figures.layers[0].busy.last);
        let lost = share(flow.ended() - flow.completed + piled_up);
        (share(flow.rejected) + (excess - lost).max(0.0), lost.max(excess))
    });
    let (rejected, lost) = losses.unzip();
    Ok([Spread::of(rejected), Spread::of(lost)])
}

fn compared(
    runs: &mut Runs,
    model: &Model,
    protected: Option<Tuning>,
    scenario: impl Fn(Tuning) -> Scenario,
) -> Result<SpreadChart, Halt> {
    let mut chart = time_chart(model, scenario(model.today).seconds);
    let sides = [("advice-today", "timed-out", Some(model.today)), ("advice-protected", "served", protected)];
    for (label, tone, settings) in sides {
        let Some(settings) = settings else { continue };
        chart.lines.push(SpreadLine::new(
            Message::new(label),
            tone,
            &runs.timeline(model, &scenario(settings))?,
        ));
    }
    Ok(chart)
}

fn described(settings: Tuning, entries: &ServiceEntries) -> (Vec<(Message, Message)>, Vec<Message>) {
    let places = settings.queue.unwrap_or_default();
    let age = ms(settings.age_ms.unwrap_or_default());
    let mut figures = vec![figure("advice-queue-bound", places), figure("advice-age-limit", age.clone())];
    let mut steps = vec![Message::new("advice-set-queue").with("places", places).with("age", age)];
    if settings.attempts > 1.0 {
        let budget = percent(settings.budget.unwrap_or_default());
        let base = ms(settings.backoff.base_ms);
        figures
            .extend([figure("advice-budget", budget.clone()), figure("advice-first-backoff", base.clone())]);
        let retries =
            Message::new("advice-set-retries").with("attempts", settings.attempts).with("budget", budget);
        steps.push(retries.with("base", base).with("cap", ms(settings.backoff.cap_ms)));
        steps.extend((entries.layers > 1.0).then(|| Message::new("advice-set-one-layer")));
    }
    (figures, steps)
}

pub fn protection(
    runs: &mut Runs,
    model: &Model,
    entries: &ServiceEntries,
    search: &Search,
    stretch: Option<&Stretch>,
) -> Result<Protection, Halt> {
    let today = under_double_load(runs, model, model.today, &SEEDS)?;
    let [_, lost_today] = losses_at_peak(runs, model, model.today, entries.peak)?;
    let keep = Message::new("advice-option-keep")
        .with("share", today.shown(percent))
        .with("lost", lost_today.shown(percent));
    let mut finding = Finding::new("protection", Message::new("advice-none-found"));
    let mut options = vec![keep.clone()];
    let mut decides = Vec::new();
    let mut given_up = Vec::new();
    finding.sentences.push(keep);
    let protected = match *search {
        Search::Found(settings) => {
            let share = under_double_load(runs, model, settings, &SEEDS)?;
            let [rejected, lost] = losses_at_peak(runs, model, settings, entries.peak)?;
            let id = if holds(today) { "advice-holds-already" } else { "advice-holds" };
            finding.headline =
                Message::new(id).with("share", percent(share.middle)).with("today", percent(today.middle));
            let (figures, steps) = described(settings, entries);
            finding.figures = figures;
            finding.figures.push(figure("advice-rejected-at-peak", rejected.shown(percent)));
            finding.sentences.extend(steps.clone());
            options.extend(steps);
            decides.push(Message::new("advice-checked").with("share", share.shown(percent)));
            given_up.push(
                Message::new("advice-cost")
                    .with("rejected", rejected.shown(percent))
                    .with("lost", lost.shown(percent)),
            );
            let wait = settings.queue.unwrap_or_default() * 1e3 / model.capacity;
            given_up.push(Message::new("advice-cost-wait").with("wait", ms(wait)));
            Some(settings)
        }
        Search::Failed(best) => {
            let in_time = model.fit.share_within(model.timeout_ms);
            let why =
                if in_time < MOSTLY_IN_TIME { "advice-timeout-too-short" } else { "advice-too-few-workers" };
            decides.push(Message::new("advice-best-found").with("share", percent(best)));
            decides.push(Message::new(why).with("late", percent(1.0 - in_time)));
            None
        }
    };
    let busy = entries.peak * model.fit.mean_ms / 1e3;
    let needed = (busy / COMFORTABLE).ceil();
    let workers = |id| {
        Message::new(id)
            .with("peak", count(entries.peak))
            .with("least", busy.floor() + 1.0)
            .with("needed", needed)
    };
    if needed > entries.workers {
        options.push(workers("advice-option-workers"));
    }
    if entries.peak >= model.capacity {
        decides.push(workers("advice-only-capacity"));
        given_up.push(Message::new("advice-cost-workers").with("more", needed - entries.workers));
        finding.figures.push(figure("advice-workers-needed", needed));
    }
    finding.sentences.extend(decides.iter().chain(&given_up).cloned());
    if protected.is_none() {
        options.push(Message::new("advice-option-timeout"));
        given_up.push(Message::new("advice-cost-unprotected"));
    }
    let (from, to) = overload_window(model);
    let chart = compared(runs, model, protected, |settings| overload(model, settings, entries.usual))?;
    finding.charts.push(SpreadChart { band: Some((from, to, Message::new("advice-double-load"))), ..chart });
    if let Some(stretch) = stretch {
        let chart = compared(runs, model, protected, |settings| stretch.scenario(model, settings))?;
        finding.charts.push(SpreadChart { across: Message::new("advice-axis-recording"), ..chart });
    }
    Ok(Protection { finding, decision: [options, decides, given_up] })
}
