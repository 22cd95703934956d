//! Everything that a run holds. A call is one caller's wish for an answer; each of its attempts
//! lives on at the server after the caller has left.

use std::rc::Rc;

use slotmap::{SlotMap, new_key_type};

use super::caller::Caller;
use super::layer::Layer;
use crate::backoff::{Permit, Retries};
use crate::clock::{Instant, Span};
use crate::sim::arrivals::Arriving;
use crate::sim::recorder::Recorder;
use crate::sim::scenario::{Arrivals, Operation};
use crate::sim::{Calendar, LayerFigures, Reason, Scenario, Seed, Trace};

new_key_type! {
    pub(super) struct CallKey;
    pub(super) struct AttemptKey;
}

/// One replica of one layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct ReplicaId {
    pub layer: u8,
    pub replica: u16,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Event {
    Arrival(u16),
    /// Its service time is over.
    Worked(AttemptKey),
    /// A leaky bucket lets it go.
    Paced(AttemptKey),
    /// A rejection that takes time has been written.
    Refused(AttemptKey, Reason),
    Retry(CallKey),
    Hedge(AttemptKey),
    Timeout(AttemptKey),
    /// A worker has finished rejecting.
    Freed(ReplicaId),
    Expiry(ReplicaId),
    HealthChecks(u8),
    /// One of the scenario's events begins or ends.
    Change(u16),
}

#[derive(Clone, Debug)]
pub(super) struct Call {
    /// The attempt, one layer up, that waits for this call. A client's call has none.
    pub parent: Option<AttemptKey>,
    pub seed: Seed,
    pub opened: Instant,
    pub deadline: Instant,
    pub retries: Retries,
    /// The attempt that it waits for, and that attempt's hedge.
    pub awaited: [Option<AttemptKey>; 2],
    /// Its request's place in the trace.
    pub traced: Option<u32>,
    pub flow: u16,
    pub caller: u16,
    pub branch: u16,
    pub layer: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Call(CallKey),
    Balancer,
    /// Its caller has left.
    Nobody,
}

#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub owner: Owner,
    pub seed: Seed,
    pub sent: Instant,
    /// When its caller will leave.
    pub deadline: Instant,
    /// Its own service time, and that of the answers that it has had from below.
    pub work: Span,
    pub permit: Option<Permit>,
    pub traced: Option<u32>,
    pub flow: u16,
    pub layer: u8,
    pub replica: Option<u16>,
    pub calls_pending: u16,
    pub has_failed: bool,
    pub is_health_check: bool,
    /// It counts towards its replica's `in_flight`.
    pub is_inside: bool,
    /// Its hedge timer has yet to fire.
    pub awaits_hedge: bool,
}

impl Attempt {
    #[inline]
    pub fn new(owner: Owner, seed: Seed, layer: u8, sent: Instant, deadline: Instant) -> Self {
        Self {
            owner,
            seed,
            sent,
            deadline,
            work: Span::ZERO,
            permit: None,
            traced: None,
            flow: 0,
            layer,
            replica: None,
            calls_pending: 0,
            has_failed: false,
            is_health_check: false,
            is_inside: false,
            awaits_hedge: false,
        }
    }
}

/// The children of an attempt's seed. Its own stream gives its service time.
pub(super) mod draws {
    pub const FAILURE: u64 = 0;
    pub const BALANCER: u64 = 1;
    /// Then one for each of its calls.
    pub const FIRST_CALL: u64 = 2;
}

#[derive(Clone, Debug)]
pub(super) struct LiveClient {
    pub name: String,
    pub arrivals: Arrivals,
    pub source: Arriving,
    pub seed: Seed,
    pub sent: u64,
    pub flows: std::ops::Range<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct FlowSettings {
    pub client: u16,
    /// The shares of the client's operations, up to and including this one.
    pub cumulative_share: f64,
    pub cost: f64,
    pub priority: u8,
}

/// Timers are swept when they have doubled, and grown by this many.
const TIMER_SLACK: usize = 32;

#[derive(Clone)]
pub(super) struct World {
    pub scenario: Rc<Scenario>,
    pub now: Instant,
    pub steps: u64,
    pub events: Calendar<Event>,
    /// Timeouts and hedges. Few ever fire, so they are kept out of the way of the events that do.
    pub timers: Calendar<Event>,
    sweep_timers_at: usize,
    pub calls: SlotMap<CallKey, Call>,
    pub attempts: SlotMap<AttemptKey, Attempt>,
    pub requests: u64,
    pub clients: Vec<LiveClient>,
    pub flows: Vec<FlowSettings>,
    /// One for each client, then one for the calls into each lower layer.
    pub callers: Vec<Caller>,
    pub layers: Vec<Layer>,
    pub recorder: Recorder,
    pub trace: Trace,
}

impl World {
    pub fn new(scenario: Rc<Scenario>) -> Self {
        let mut clients = Vec::new();
        let mut flows = Vec::new();
        let mut callers = Vec::new();
        for (index, client) in scenario.all_clients().into_iter().enumerate() {
            let seed = Seed(scenario.seed).child(index as u64);
            let first_flow = flows.len();
            let total: f64 = client.operations.iter().map(|operation| operation.share).sum();
            let mut cumulative_share = 0.0;
            for &Operation { share, cost, priority, .. } in &client.operations {
                cumulative_share += share / total;
                flows.push(FlowSettings { client: index as u16, cumulative_share, cost, priority });
            }
            callers.push(Caller::new(client.policy.unwrap_or_default()));
            clients.push(LiveClient {
                name: client.name,
                arrivals: client.arrivals,
                source: Arriving::new(seed.child(0).stream()),
                seed: seed.child(1),
                sent: 0,
                flows: first_flow..flows.len(),
            });
        }
        let mut layers = vec![Layer::new(scenario.server, 1, clients.len())];
        for below in &scenario.downstream {
            layers.push(Layer::new(below.server, below.fan_out, clients.len()));
            callers.push(Caller::new(below.policy));
        }
        let mut state = Self {
            scenario,
            now: Instant::EPOCH,
            steps: 0,
            events: Calendar::default(),
            timers: Calendar::default(),
            sweep_timers_at: TIMER_SLACK,
            calls: SlotMap::with_key(),
            attempts: SlotMap::with_key(),
            requests: 0,
            recorder: Recorder::new(flows.len(), layers.len()),
            clients,
            flows,
            callers,
            layers,
            trace: Trace::default(),
        };
        // Scheduled first, so that a change comes before whatever else happens in its instant.
        state.schedule_changes();
        (0..state.layers.len()).for_each(|layer| state.start_health_checks(layer as u8));
        for client in 0..state.clients.len() {
            let senders = match state.clients[client].arrivals {
                Arrivals::Closed { users, .. } => users,
                _ => 1,
            };
            (0..senders).for_each(|_| state.schedule_arrival(client));
        }
        state
    }

    #[inline(always)]
    pub fn set_timer(&mut self, at: Instant, event: Event) {
        if at != Instant::NEVER {
            if self.timers.len() >= self.sweep_timers_at {
                self.sweep_timers();
            }
            self.timers.schedule(at, event);
        }
    }

    /// Without this, memory would follow the length of the timeout, not the attempts in flight.
    #[cold]
    fn sweep_timers(&mut self) {
        let attempts = &self.attempts;
        self.timers.retain(|event| {
            matches!(*event, Event::Timeout(attempt) | Event::Hedge(attempt) if attempts.contains_key(attempt))
        });
        self.sweep_timers_at = self.timers.len() * 2 + TIMER_SLACK;
    }

    pub fn layer_figures(&self) -> Vec<LayerFigures> {
        self.layers.iter().map(|layer| layer.read_figures(self.now)).collect()
    }

    pub fn close_period(&mut self, is_warm_up: bool) {
        self.recorder.close_period(self.layer_figures(), self.now, is_warm_up);
        self.layers.iter_mut().for_each(|layer| layer.restart_figures(self.now));
    }

    /// A queue tells when a blocked attempt got in only as it leaves, so ask about those still inside.
    pub fn note_waiting_visits(&mut self) {
        if self.trace.every == 0 {
            return;
        }
        for replica in self.layers.iter().flat_map(|layer| &layer.replicas) {
            for (&attempt, entered) in replica.queue.iter() {
                self.trace.note(self.attempts[attempt].traced, |visit| visit.entered = entered);
            }
        }
    }
}
