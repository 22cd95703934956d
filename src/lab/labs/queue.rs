//! The same spike into three queues: one buffers it, one sheds it, one makes the sender wait.

use serde::Serialize;
use tsify::Tsify;

use crate::clock::Instant;
use crate::lab::{
    Bench, Control, Halt, Lab, Lane, Outcome, Prediction, Report, Run, Table, Timeline, Trial, named,
};
use crate::message::Message;
use crate::sim::scenario::{Arrivals, Policy, Queue, Scenario, Server, Service, WhenFull};

pub const LAB: Lab = Lab {
    name: "queue",
    controls: &[
        Control::range("peak", [30.0, 120.0], 5.0, 70.0),
        Control::range("places", [0.0, 200.0], 4.0, 20.0),
    ],
    actions: &[],
    is_random: true,
};

const SECONDS: u64 = 30;
const WORKERS: u32 = 4;
const NAMES: [&str; 3] = ["buffer", "shed", "block"];

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct QueuePicture {
    pub workers: u32,
    pub places: u32,
    /// The most that wait in any lane.
    pub room: u32,
    pub lanes: Vec<Lane>,
}

pub fn play(run: &Run, bench: &mut Bench) -> Result<Outcome<QueuePicture>, Halt> {
    let arrivals = Arrivals::Spike {
        per_second: 30.0,
        peak_per_second: run.number("peak"),
        at_seconds: 4.0,
        for_seconds: 8.0,
    };
    let bounded = Queue::bounded(run.count("places"));
    let mut recordings = Vec::new();
    for (name, queue) in
        NAMES.into_iter().zip([Queue::default(), bounded, Queue { when_full: WhenFull::Block, ..bounded }])
    {
        let server =
            Server { queue, ..Server::new(WORKERS, Service::LogNormal { mean_ms: 100.0, sigma: 0.4 }) };
        let scenario = Scenario::new(SECONDS as f64, arrivals.clone(), server);
        let scenario = Scenario { seed: run.seed, policy: Policy::with_timeout(2000.0), ..scenario };
        recordings.push(bench.show(Message::new(name), Trial::drawn(scenario, 120, 1))?);
    }
    let completed = |lane: usize| recordings[lane].total.requests().completed as f64;
    let offered = recordings[0].total.requests().offered as f64;
    let report = Report {
        figures: named("", &[("buffer_completed", completed(0)), ("shed_completed", completed(1))]),
        prediction: Prediction {
            question: Message::new("question"),
            max: offered,
            step: 10.0,
            answer: completed(0),
        },
        explanation: Vec::new(),
        table: Table::default(),
    };
    let picture = QueuePicture {
        workers: WORKERS,
        places: run.count("places"),
        room: recordings[0].total.layers[0].waiting.peak as u32,
        lanes: recordings.iter().map(|recording| Lane::new(recording)).collect(),
    };
    Ok(Outcome { picture, report, timeline: Timeline::steady(Instant::from_secs(SECONDS), 2.0) })
}
