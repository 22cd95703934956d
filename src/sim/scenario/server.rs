//! A layer of servers, and how long its work takes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Balancer, Limit, MAX_COUNT, MAX_MS, Policy, Queue, is_default, is_one, one};

/// A layer. An attempt meets its `limit`, its `balancer`, then one replica's `max_in_flight`, `queue` and workers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Server {
    /// In each replica. A worker serves one request at a time, and waits with it for the layer below.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = MAX_COUNT))]
    pub workers: u32,
    pub service: Service,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stall: Option<Stall>,
    /// The chance that an attempt ends in an error, after its service time.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1))]
    pub failure_rate: f64,
    /// Each replica has its own. Without it, the queue is an unbounded FIFO.
    #[serde(default, skip_serializing_if = "is_default")]
    pub queue: Queue,
    #[serde(default, skip_serializing_if = "is_default")]
    pub limit: Option<Limit>,
    /// A replica that holds this many, waiting or in service, sheds the rest, health checks too.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(max = MAX_COUNT))]
    pub max_in_flight: Option<u32>,
    /// A worker's time that each of a replica's own rejections takes.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = MAX_MS))]
    pub reject_cost_ms: f64,
    /// The `Retry-After` of a rejection. That of `limit` is its own wait, rounded up.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(max = 86_400))]
    pub retry_after_seconds: u32,
    /// Makes the layer heed deadlines: it drops an attempt with no more than this left, and passes the deadline down.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = MAX_MS))]
    pub deadline_margin_ms: Option<f64>,
    /// Starts no work for a caller that has left. Work in hand always runs to its end.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cancel_abandoned: bool,
    /// Copies of the server, behind the `balancer`.
    #[serde(default = "one::<u32>", skip_serializing_if = "is_one")]
    #[schemars(range(min = 1, max = 100))]
    pub replicas: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub balancer: Balancer,
}

/// How long a worker takes over one request.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Service {
    /// Always the same.
    Constant {
        #[schemars(range(min = 0, max = MAX_MS))]
        mean_ms: f64,
    },
    /// Its p99 is 4.6 times its mean.
    Exponential {
        #[schemars(range(min = 0, max = MAX_MS))]
        mean_ms: f64,
    },
    /// Any time between two bounds.
    Uniform {
        #[schemars(range(min = 0, max = MAX_MS))]
        min_ms: f64,
        #[schemars(range(min = 0, max = MAX_MS))]
        max_ms: f64,
    },
    /// A long tail. `sigma` is the standard deviation of the logarithm.
    LogNormal {
        #[schemars(range(min = 0, max = MAX_MS))]
        mean_ms: f64,
        #[schemars(range(min = 0, max = 5))]
        sigma: f64,
    },
    /// A heavy tail: at a `shape` of 2 or less, the variance is infinite.
    Pareto {
        #[schemars(range(min = 0, max = MAX_MS))]
        mean_ms: f64,
        #[schemars(range(min = 1.01, max = 100))]
        shape: f64,
    },
}

/// A rare hiccup, added to an attempt's service time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stall {
    #[schemars(range(min = 0, max = 1))]
    pub chance: f64,
    #[schemars(range(min = 0, max = MAX_MS))]
    pub extra_ms: f64,
}

/// A layer below the first, and how the layer above calls it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Downstream {
    pub server: Server,
    #[serde(default, skip_serializing_if = "is_default")]
    pub policy: Policy,
    /// Calls made in parallel. The caller waits for all, and fails if any does.
    #[serde(default = "one::<u16>", skip_serializing_if = "is_one")]
    #[schemars(range(min = 1, max = 5000))]
    pub fan_out: u16,
}

impl Server {
    /// One replica, with an unbounded queue and no defences.
    pub fn new(workers: u32, service: Service) -> Self {
        Self {
            workers,
            service,
            stall: None,
            failure_rate: 0.0,
            queue: Queue::default(),
            limit: None,
            max_in_flight: None,
            reject_cost_ms: 0.0,
            retry_after_seconds: 0,
            deadline_margin_ms: None,
            cancel_abandoned: false,
            replicas: 1,
            balancer: Balancer::default(),
        }
    }
}
