//! A layer and its replicas, as they stand.

use super::caller::limit_ms;
use super::gate::Gate;
use super::state::AttemptKey;
use crate::clock::{Instant, Span};
use crate::queue::{Order, Queue, Settings};
use crate::sim::recorder::Gauge;
use crate::sim::scenario::{self, Server, Service, WhenFull};
use crate::sim::{LayerFigures, Random};

#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub settings: Server,
    /// The calls made into this layer by each attempt above.
    pub fan_out: u16,
    pub margin: Option<Span>,
    pub gate: Option<Gate>,
    /// Whether its settings have ever let anything expire in a queue.
    pub has_expiry: bool,
    pub replicas: Vec<Replica>,
    /// Where round robin goes next.
    pub next_replica: usize,
    pub surge: Queue<AttemptKey>,
    pub is_draining_surge: bool,
    pub is_checking_health: bool,
    /// Of the period under way.
    pub figures: LayerFigures,
    pub waiting: Gauge,
    pub busy: Gauge,
}

#[derive(Clone, Debug)]
pub(super) struct Replica {
    pub queue: Queue<AttemptKey>,
    /// When an event will next look for attempts that have expired.
    pub expiry_due: Instant,
    pub busy: u32,
    /// Waiting or in service.
    pub in_flight: u32,
    /// As `in_flight`, without health checks.
    pub connections: u32,
    /// The cost of rejections that no worker has paid yet. It goes before any other work.
    pub debt: Span,
    pub condition: Condition,
    pub is_healthy: bool,
    /// Health checks in a row that disagree with `is_healthy`.
    pub streak: u32,
}

/// What the scenario's events are doing to a replica.
#[derive(Clone, Copy, Debug)]
pub(super) struct Condition {
    pub is_down: bool,
    pub is_paused: bool,
    pub slowdown: f64,
}

impl Condition {
    pub const NORMAL: Self = Self { is_down: false, is_paused: false, slowdown: 1.0 };
}

impl Replica {
    #[inline]
    pub fn has_free_worker(&self, workers: u32) -> bool {
        self.busy < workers && !self.condition.is_paused && !self.condition.is_down
    }
}

impl Layer {
    pub fn new(settings: Server, fan_out: u16, clients: usize) -> Self {
        let replica = |_| Replica {
            queue: Queue::new(Settings::default()),
            expiry_due: Instant::NEVER,
            busy: 0,
            in_flight: 0,
            connections: 0,
            debt: Span::ZERO,
            condition: Condition::NORMAL,
            is_healthy: true,
            streak: 0,
        };
        let mut layer = Self {
            settings: Server { limit: None, ..settings },
            fan_out,
            margin: None,
            gate: None,
            has_expiry: false,
            replicas: (0..settings.replicas).map(replica).collect(),
            next_replica: 0,
            surge: Queue::new(Settings::default()),
            is_draining_surge: false,
            is_checking_health: false,
            figures: LayerFigures::default(),
            waiting: Gauge::default(),
            busy: Gauge::default(),
        };
        layer.reconfigure(settings, clients, Instant::EPOCH);
        layer
    }

    /// A limit whose settings stay the same keeps its state.
    pub fn reconfigure(&mut self, settings: Server, clients: usize, now: Instant) {
        if settings.limit != self.settings.limit {
            self.gate = settings.limit.map(|limit| Gate::new(limit, clients));
        }
        self.margin = settings.deadline_margin_ms.map(Span::from_millis_f64);
        let queue = settings.queue;
        self.has_expiry |= queue.max_age_ms.is_some()
            || queue.codel.is_some()
            || queue.when_full == WhenFull::Block
            || self.margin.is_some();
        self.surge.reconfigure(Settings::default().capacity(settings.balancer.surge_queue as usize), now);
        for replica in &mut self.replicas {
            replica.queue.reconfigure(queue_settings(queue), now);
        }
        self.settings = settings;
    }

    /// In milliseconds.
    #[inline]
    pub fn draw_service(&self, mut random: Random) -> f64 {
        let usual = match self.settings.service {
            Service::Constant { mean_ms } => mean_ms,
            Service::Exponential { mean_ms } => mean_ms * random.exponential(),
            Service::Uniform { min_ms, max_ms } => min_ms + (max_ms - min_ms) * random.uniform(),
            Service::LogNormal { mean_ms, sigma } => {
                mean_ms * libm::exp(sigma * (random.normal() - sigma / 2.0))
            }
            Service::Pareto { mean_ms, shape } => {
                mean_ms * (shape - 1.0) / shape * libm::exp(random.exponential() / shape)
            }
        };
        let stall = self.settings.stall.filter(|stall| random.chance(stall.chance));
        stall.map_or(usual, |stall| usual + stall.extra_ms)
    }

    pub fn read_figures(&self, now: Instant) -> LayerFigures {
        let mut figures = LayerFigures {
            waiting: self.waiting.read(now),
            busy: self.busy.read(now),
            in_surge_queue: self.surge.len() as u64,
            queue_age: self.surge.age(now),
            ..self.figures
        };
        for replica in &self.replicas {
            figures.blocked += replica.queue.blocked_senders() as u64;
            figures.queue_age = figures.queue_age.max(replica.queue.age(now));
            figures.workers += u64::from(self.settings.workers);
            figures.healthy_replicas += u64::from(replica.is_healthy);
        }
        figures
    }

    pub fn restart_figures(&mut self, now: Instant) {
        self.figures = LayerFigures::default();
        self.waiting.restart(now);
        self.busy.restart(now);
    }
}

fn queue_settings(queue: scenario::Queue) -> Settings {
    let span = Span::from_millis_f64;
    let order = match queue.order {
        scenario::Order::Fifo => Order::Fifo,
        scenario::Order::Lifo => Order::Lifo,
        scenario::Order::AdaptiveLifo { after_ms } => Order::AdaptiveLifo { after: span(after_ms) },
        scenario::Order::Sideline { after_ms } => Order::Sideline { after: span(after_ms) },
    };
    let settings = Settings::default()
        .capacity(queue.capacity.map_or(usize::MAX, |places| places as usize))
        .max_age(limit_ms(queue.max_age_ms))
        .order(order)
        .fair_share(queue.fair_share)
        .block_when_full(queue.when_full == WhenFull::Block);
    queue.codel.map_or(settings, |codel| settings.codel(span(codel.target_ms), span(codel.interval_ms)))
}
