//! What a repair buys: the simulator's run with the starter's policy, beside the repaired one.

pub(super) mod scenarios;

use serde::Serialize;
use tsify::Tsify;

use crate::message::Message;
use crate::sim::{Figures, Scenario, Simulation, Stop};

const PERIODS: u32 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Payoff {
    /// When each period ends, in seconds, and the goodput in it.
    pub times: Vec<f64>,
    pub starter: Vec<f64>,
    pub repaired: Vec<f64>,
    /// `payoff` in the challenge's strings, with the requests `offered`, and those that `starter` and `repaired` complete.
    pub verdict: Message,
}

impl Payoff {
    pub fn new([starter, repaired]: [Scenario; 2]) -> Result<Self, Stop> {
        let [mut starter, mut repaired] =
            [starter, repaired].map(|one| Simulation::new(one).with_periods(PERIODS));
        let before = starter.run()?.requests();
        let after = repaired.run()?.requests();
        let goodput = |run: &Simulation| run.periods().iter().map(Figures::goodput_per_second).collect();
        Ok(Self {
            times: starter.periods().iter().map(|period| period.to.as_secs_f64()).collect(),
            starter: goodput(&starter),
            repaired: goodput(&repaired),
            verdict: Message::new("payoff")
                .with("offered", before.offered)
                .with("starter", before.completed)
                .with("repaired", after.completed),
        })
    }
}
