//! The sandbox: any two scenarios, run on one seed and compared.

mod picture;
mod table;

use std::rc::Rc;

pub use picture::{Compared, SandboxLane};
use serde_json::{Value, json};

use crate::clock::Instant;
use crate::lab::{Recording, Story};
use crate::message::Message;
use crate::sim::text::{self, Run};
use crate::sim::{Limits, Scenario, Simulation};

const PERIODS: u32 = 60;
/// The most attempts that a picture holds in all, and waiting at once. Past either, they are sampled.
const MOST_DOTS: u64 = 8000;
const MOST_WAITING_DOTS: u64 = 1200;
const NAMES: [&str; 2] = ["sandbox-a", "sandbox-b"];

/// Two runs under way. How thinly to sample is known only from their figures, so large ones are run twice.
pub struct Job {
    scenarios: [Scenario; 2],
    /// The seed that B's text gives, which is not used.
    own_seed: u64,
    limits: Limits,
    every: u64,
    running: Option<Run>,
    ended: Vec<Side>,
}

/// A run that has ended, or was stopped.
struct Side {
    scenario: Scenario,
    recording: Rc<Recording>,
    /// As the command line prints it, or why the run stopped.
    summary: Result<Value, Message>,
}

pub struct Comparison {
    sides: [Side; 2],
    own_seed: u64,
}

impl Job {
    /// Fails with what is wrong with each text.
    pub fn new(texts: [&str; 2], limits: Limits) -> Result<Self, [Option<Message>; 2]> {
        match texts.map(text::parse) {
            [Ok(a), Ok(b)] => {
                let (own_seed, b) = (b.seed, Scenario { seed: a.seed, ..b });
                Ok(Self { scenarios: [a, b], own_seed, limits, every: 1, running: None, ended: Vec::new() })
            }
            read => Err(read.map(Result::err)),
        }
    }

    /// Does about `steps` of work. Once it has given the comparison, it starts afresh.
    pub fn advance(&mut self, steps: u64) -> Option<Comparison> {
        let scenario = &self.scenarios[self.ended.len()];
        let run = self.running.get_or_insert_with(|| {
            let simulation = Simulation::new(scenario.clone()).with_limits(self.limits);
            Run::of(scenario.clone(), simulation.with_periods(PERIODS).with_trace(self.every))
        });
        let summary = match run.advance(steps) {
            Ok(false) => return None,
            Ok(true) => Ok(json!(run.summary())),
            Err(stop) => Err(stop),
        };
        self.ended.push(Side { scenario: scenario.clone(), recording: record(run.simulation()), summary });
        self.running = None;
        if self.ended.len() < 2 {
            return None;
        }
        let sides: [Side; 2] = std::mem::take(&mut self.ended).try_into().ok()?;
        let every = sides[0].sampling().max(sides[1].sampling());
        let is_drawable = every == std::mem::replace(&mut self.every, every);
        is_drawable.then_some(Comparison { sides, own_seed: self.own_seed })
    }

    /// From 0 to 1, allowing for a second pass.
    pub fn progress(&self) -> f64 {
        let runs = self.ended.len() + if self.every > 1 { 2 } else { 0 };
        (runs as f64 + self.running.as_ref().map_or(0.0, Run::progress)) / 4.0
    }
}

fn record(simulation: &Simulation) -> Rc<Recording> {
    let [completed, rejected] = simulation.distributions();
    Rc::new(Recording {
        total: simulation.figures(),
        periods: simulation.periods().to_vec(),
        trace: simulation.trace().clone(),
        completed,
        rejected,
    })
}

impl Side {
    /// One request in this many can be drawn.
    fn sampling(&self) -> u64 {
        let total = &self.recording.total;
        let attempts: u64 = total.layers.iter().map(|layer| layer.arrived).sum();
        let dots = attempts.max(total.requests().offered).div_ceil(MOST_DOTS);
        dots.max(total.layers[0].waiting.peak.div_ceil(MOST_WAITING_DOTS)).max(1)
    }

    fn arrivals(&self) -> impl Iterator<Item = Instant> {
        self.recording.trace.requests.iter().map(|request| request.arrived)
    }
}

impl Comparison {
    /// Whether both runs met the same requests, so that one request has a story in each.
    fn shares_arrivals(&self) -> bool {
        self.sides[0].arrivals().eq(self.sides[1].arrivals())
    }

    /// Of a request of A (0) or B (1). Without a `request`, one is picked that has something to tell at `now`.
    pub fn story(&self, side: usize, request: Option<u32>, now: Instant) -> Option<Story> {
        let is_shared = self.shares_arrivals();
        let told = (0..2).filter(|&index| is_shared || index == side);
        let runs = told.map(|index| (Message::new(NAMES[index]), Rc::clone(&self.sides[index].recording)));
        Story::new(&runs.collect::<Vec<_>>(), request, now)
    }
}
