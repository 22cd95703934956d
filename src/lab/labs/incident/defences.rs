//! What the learner can change, and what that does to the service and its clients.

use super::cases::NAMES;
use crate::lab::{Control, LabRun};
use crate::sim::scenario::{Algorithm, Backoff, Budget, Growth, Hedge, Limit, Order, Policy, Queue, Retry};

/// The last stop of a slider whose limit can be lifted.
const NONE: f64 = 9999.0;

/// Its value is an index of `CASES`.
pub(super) const CASE: Control = Control::choice("case", &NAMES);

pub const CONTROLS: [Control; 10] = [
    CASE,
    Control::stops("budget", &[5.0, 10.0, 20.0, 50.0, 100.0, NONE], NONE),
    Control::range("attempts", [1.0, 5.0], 1.0, 3.0),
    Control::stops("backoff", &[0.0, 100.0, 500.0, 1000.0, 2000.0, 4000.0], 0.0),
    Control::stops("hedge", &[50.0, 100.0, 200.0, 300.0, 500.0, 1000.0, NONE], NONE),
    Control::stops("limit", &[5.0, 10.0, 15.0, 20.0, 30.0, 50.0, NONE], NONE),
    Control::stops("places", &[0.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, NONE], NONE),
    Control::stops("age", &[50.0, 100.0, 250.0, 500.0, 1000.0, 2000.0, 4000.0, NONE], NONE),
    Control::toggle("lifo", false),
    Control::toggle("fair", false),
];

/// Every control but the choice of incident.
pub const LEVERS: &[Control] = CONTROLS.split_at(1).1;

/// A value for each of `LEVERS`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Defences(pub [f64; LEVERS.len()]);

impl Defences {
    pub fn of(run: &LabRun) -> Self {
        Self(std::array::from_fn(|lever| run.number(LEVERS[lever])))
    }

    /// The service as the learner finds it.
    pub fn untouched() -> Self {
        Self(std::array::from_fn(|lever| LEVERS[lever].default))
    }

    #[must_use]
    pub fn with(mut self, lever: usize, value: f64) -> Self {
        self.0[lever] = value;
        self
    }

    pub(super) fn policy(&self, timeout_ms: f64) -> Policy {
        let [budget, attempts, base_ms, hedge, ..] = self.0;
        let budget = set(budget).map(|per_cent| Budget::new(per_cent / 100.0));
        let backoff = Some(Backoff::FullJitter(Growth { base_ms, cap_ms: base_ms * 8.0 }));
        Policy {
            retry: Some(Retry { backoff, budget, ..Retry::new(attempts as u32) }),
            hedge: set(hedge).map(|after_ms| Hedge { after_ms, percentile: None, budget }),
            ..Policy::with_timeout(timeout_ms)
        }
    }

    /// Each client's bucket holds a second of its rate.
    pub(super) fn limit(&self) -> Option<Limit> {
        let [.., limit, _, _, _, _] = self.0;
        set(limit).map(|per_second| Limit {
            kind: Algorithm::TokenBucket,
            per_second,
            capacity: per_second as u32,
            per_client: true,
        })
    }

    pub(super) fn queue(&self) -> Queue {
        let [.., places, age, lifo, fair] = self.0;
        Queue {
            capacity: set(places).map(|places| places as u32),
            max_age_ms: set(age),
            order: if lifo > 0.0 { Order::Lifo } else { Order::Fifo },
            fair_share: fair > 0.0,
            ..Queue::default()
        }
    }
}

fn set(value: f64) -> Option<f64> {
    (value < NONE).then_some(value)
}
