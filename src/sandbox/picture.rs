//! What a page shows of a comparison.

use serde::Serialize;
use tsify::Tsify;

use super::{Comparison, NAMES, Side, table};
use crate::clock::{Instant, Span};
use crate::lab::{Lane, Series, Table, Timeline};
use crate::message::Message;
use crate::sim::Trace;

/// A run plays in this many real seconds, however long it is.
const PLAYS_FOR: f64 = 20.0;
const LEAST_ROOM: u64 = 12;

#[derive(Debug, Serialize, Tsify)]
pub struct Compared {
    pub lanes: Vec<SandboxLane>,
    /// The most dots that wait at once, in either run.
    pub room: u64,
    pub shares_arrivals: bool,
    /// How each run went, or why it stopped.
    pub explanation: Vec<Message>,
    /// Where the comparison or the picture is not what it may seem.
    pub notes: Vec<Message>,
    pub table: Table,
    #[tsify(type = "Float64Array")]
    pub timeline: Timeline,
}

#[derive(Debug, Serialize, Tsify)]
pub struct SandboxLane {
    pub lane: Lane,
    /// Of the requests completed in each period, in ms; not a number if there were none.
    pub p99: Series,
    /// When it ended or was stopped.
    pub end: f64,
    /// Of all the first layer's replicas. The places are in dots.
    pub workers: f64,
    pub places: Option<f64>,
    /// The percentage of requests completed; none if the run was stopped, or had none.
    pub completed: Option<f64>,
}

impl Comparison {
    pub fn shown(&self) -> Compared {
        let [a, b] = &self.sides;
        let every = a.recording.trace.every;
        let peak = |side: &Side| side.recording.total.layers[0].waiting.peak;
        let is_cut = |side: &Side| side.recording.trace.visits.len() >= Trace::LIMIT;
        let is_layered = |side: &Side| !side.scenario.downstream.is_empty();
        let seconds = a.scenario.seconds.max(b.scenario.seconds);
        let shares_arrivals = self.shares_arrivals();
        let seeds = Message::new("sandbox-seeds").with("a", a.scenario.seed.to_string());
        let notes = [
            (self.own_seed != a.scenario.seed, seeds.with("b", self.own_seed.to_string())),
            (!shares_arrivals && a.summary.is_ok() && b.summary.is_ok(), Message::new("sandbox-unlike")),
            (is_layered(a) || is_layered(b), Message::new("sandbox-first-layer")),
            (every > 1, Message::new("sandbox-sampled")),
            (is_cut(a) || is_cut(b), Message::new("sandbox-dots-end")),
        ];
        Compared {
            lanes: self.sides.iter().map(Side::lane).collect(),
            room: peak(a).max(peak(b)).div_ceil(every).max(LEAST_ROOM),
            shares_arrivals,
            explanation: self.sides.iter().zip(NAMES).map(|(side, name)| side.verdict(name)).collect(),
            notes: notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect(),
            table: table::of(self.sides.each_ref().map(|side| side.summary.as_ref().ok())),
            timeline: Timeline::steady(Instant::EPOCH + Span::from_secs_f64(seconds), seconds / PLAYS_FOR),
        }
    }
}

impl Side {
    fn lane(&self) -> SandboxLane {
        let server = &self.scenario.server;
        let recording = &self.recording;
        let replicas = f64::from(server.replicas);
        let requests = recording.total.requests();
        let in_dots = |places| (f64::from(places) * replicas / recording.trace.every as f64).ceil();
        SandboxLane {
            lane: Lane::new(recording),
            p99: recording.series(|period| match period.completed_latency {
                latency if latency.count > 0 => latency.p99.as_millis_f64(),
                _ => f64::NAN,
            }),
            end: recording.total.to.as_secs_f64(),
            workers: f64::from(server.workers) * replicas,
            places: server.queue.capacity.map(in_dots),
            // Rounded down, so that 100% means all.
            completed: (self.summary.is_ok() && requests.offered > 0)
                .then(|| (requests.completed * 1000 / requests.offered) as f64 / 10.0),
        }
    }

    fn verdict(&self, name: &'static str) -> Message {
        let total = &self.recording.total;
        let requests = total.requests();
        let verdict = match &self.summary {
            Err(stop) => Message::new("sandbox-stopped").with("why", stop.clone()),
            Ok(_) if requests.completed == 0 => Message::new("sandbox-none-completed"),
            Ok(_) => Message::new("sandbox-completed").with("p99", total.completed_latency.p99),
        };
        verdict
            .with("run", Message::new(name))
            .with("completed", requests.completed)
            .with("offered", requests.offered)
    }
}
